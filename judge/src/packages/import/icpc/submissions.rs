//! Example submissions: their folders' labels, and `submissions.yaml`, as expected verdicts.

use std::collections::BTreeSet;

use super::Reader;
use super::glob::Glob;
use super::metadata::{unknown_value, words};
use super::plan::Plan;
use super::programs::language;
use crate::load::Value;
use crate::model::file_name::{extension, stem};
use crate::model::limits::MAX_SOURCE;
use crate::model::score::rounded;
use crate::model::{Result, Verdict, msg};
use crate::packages::import::draft::{Expected, Program, Solution, Test, TimeLimit, mentions};
use crate::packages::paths::has_extension;

const FILE: &str = "submissions/submissions.yaml";
const ANY: &str = "AC WA TLE RTE";
#[rustfmt::skip]
const KEYS: [&str; 9] = [
    "language", "entrypoint", "authors", "model_solution", "permitted", "required", "score", "message",
    "use_for_time_limit",
];

/// The verdicts, in the format's own codes, that a submission may get and must get.
struct Demand {
    /// Positions among the draft's tests, unless it is about them all.
    tests: Option<Vec<usize>>,
    permitted: Vec<String>,
    required: Vec<String>,
    is_timed: bool,
}

impl Demand {
    /// What a folder's name demands.
    fn of_label(label: &str, is_legacy: bool) -> Option<Self> {
        let (permitted, required) = match label {
            "accepted" => ("AC", ANY),
            "wrong_answer" => ("AC WA", "WA"),
            "time_limit_exceeded" if is_legacy => ("AC WA TLE", "TLE"),
            "time_limit_exceeded" => ("AC TLE", "TLE"),
            "run_time_error" if is_legacy => (ANY, "RTE"),
            "run_time_error" => ("AC RTE", "RTE"),
            "rejected" => (ANY, "WA TLE RTE"),
            "brute_force" => ("AC TLE RTE", "TLE RTE"),
            "partially_accepted" => (ANY, ANY),
            _ => return None,
        };
        Some(Self { is_timed: !is_legacy || label == "accepted", ..Self::new(permitted, required) })
    }

    /// What a comment such as `@EXPECTED_RESULTS@: CORRECT, TIMELIMIT` demands, in place of the folder.
    fn of_comment(program: &Program) -> Option<Self> {
        let mut texts = program.files.iter().flat_map(|(_, file)| file.text(MAX_SOURCE));
        let listed = texts.find_map(|text| {
            let upper = text.to_uppercase();
            Some(upper.split_once("@EXPECTED_RESULTS@:")?.1.lines().next()?.to_owned())
        })?;
        let code = |word: &str| match word {
            "ACCEPTED" | "CORRECT" => Some("AC"),
            "WRONG_ANSWER" | "WRONG-ANSWER" | "NO-OUTPUT" => Some("WA"),
            "TIME_LIMIT_EXCEEDED" | "TIMELIMIT" => Some("TLE"),
            "RUN_TIME_ERROR" | "RUN-ERROR" | "MEMORY-LIMIT" | "OUTPUT-LIMIT" => Some("RTE"),
            _ => None,
        };
        let codes = listed.split([',', ' ', '\t']).filter_map(code).collect::<Vec<_>>().join(" ");
        (!codes.is_empty())
            .then(|| Self { is_timed: codes == "AC", ..Self::new(&format!("AC {codes}"), &codes) })
    }

    fn new(permitted: &str, required: &str) -> Self {
        let codes = |codes: &str| codes.split(' ').map(str::to_owned).collect();
        Self { tests: None, permitted: codes(permitted), required: codes(required), is_timed: true }
    }

    fn read(table: &Value) -> Result<Self> {
        let mut demand = Self::new(ANY, ANY);
        demand.update(table)?;
        Ok(demand)
    }

    fn update(&mut self, table: &Value) -> Result<()> {
        let codes = |value: &Value| {
            let codes = words(value)?;
            let unknown = codes.iter().find(|code| ANY.split(' ').all(|known| known != *code));
            unknown.map_or(Ok(codes.clone()), |code| Err(unknown_value(value, code)))
        };
        self.permitted = table.optional("permitted", codes)?.unwrap_or(self.permitted.clone());
        self.required = table.optional("required", codes)?.unwrap_or(self.required.clone());
        if let Some(timing) = table.get("use_for_time_limit") {
            match timing.text()?.as_str() {
                "lower" => self.permitted.retain(|code| code != "TLE"),
                "upper" => self.required = vec!["TLE".to_owned()],
                _ => self.is_timed = timing.flag()?,
            }
        }
        Ok(())
    }
}

impl Reader<'_> {
    pub(super) fn read_submissions(
        &mut self,
        paths: &[(String, usize)],
        plan: &Plan,
    ) -> Result<()> {
        let yaml = self.package.has_file(FILE).then(|| self.package.yaml(FILE)).transpose()?;
        let tables = yaml.as_ref().map_or(Ok(&[][..]), Value::entries)?;
        let tables: Vec<_> =
            tables.iter().map(|table| Ok((glob(table)?, table))).collect::<Result<_>>()?;
        let mut unlabelled = Vec::new();
        let has_pypy = self.importer.can_run("pypy");
        for folder in self.package.list("submissions")? {
            let label = folder.name.as_str();
            if !folder.is_folder {
                if label != "submissions.yaml" {
                    unlabelled.push(format!("submissions/{label}"));
                }
                continue;
            }
            for entry in self.package.list(&format!("submissions/{label}"))? {
                let path = format!("{label}/{}", entry.name);
                let matching = tables.iter().filter(|(glob, _)| glob.matches(&path));
                let own: Vec<_> = matching.map(|(_, table)| *table).collect();
                let is_other_file =
                    !entry.is_folder && has_extension(&path, &["", "md", "txt", "disabled"]);
                let read = || self.program(&format!("submissions/{path}"));
                let is_labelled = !own.is_empty()
                    || Demand::of_label(label, true).is_some()
                    || read().is_ok_and(|program| Demand::of_comment(&program).is_some());
                if is_other_file || !is_labelled {
                    unlabelled.push(format!("submissions/{path}"));
                    continue;
                }
                let program = read()?;
                let mut solution =
                    Solution { program, label: label.to_owned(), ..Solution::default() };
                self.declare(&mut solution, &own, paths)?;
                if label == "partially_accepted" && !plan.parts.is_empty() {
                    expect_partial_score(&mut solution, plan);
                }
                self.choose_python(&mut solution, has_pypy);
                self.draft.solutions.push(solution);
            }
        }
        self.note_left_out(&unlabelled);
        // A limit that is worked out here, without PyPy, is set for the other interpreter.
        self.draft.prefers_pypy = has_pypy || matches!(self.draft.time_limit, TimeLimit::Given(_));
        self.choose_reference();
        Ok(())
    }

    /// The format's Python is PyPy, and the labels were given under it.
    fn choose_python(&mut self, solution: &mut Solution, has_pypy: bool) {
        let files = &solution.program.files;
        let has_script = files.iter().any(|(name, _)| extension(name) == "py");
        let is_python = solution.language.as_ref().map_or(has_script, |name| name == "python");
        if is_python && has_pypy && !mentions(files, &["numpy", "scipy"]) {
            solution.language = Some("pypy".to_owned());
        } else if is_python && !has_pypy {
            self.draft.notes.push(msg!("icpc-no-pypy"));
        }
    }

    fn declare(
        &mut self,
        solution: &mut Solution,
        tables: &[&Value],
        paths: &[(String, usize)],
    ) -> Result<()> {
        let of_label = Demand::of_comment(&solution.program)
            .or_else(|| Demand::of_label(&solution.label, self.metadata.is_legacy));
        let mut demands = vec![of_label.unwrap_or_else(|| Demand::new(ANY, ANY))];
        for table in tables {
            // Under the folder's own name it replaces the label's demand, and elsewhere adds to it.
            if table.key == solution.label {
                demands[0].update(table)?;
            } else {
                demands.push(Demand::read(table)?);
            }
            if let Some(code) = table.optional("language", Value::text)? {
                solution.language = Some(language(&code).to_owned());
            }
            solution.main = table.optional("entrypoint", Value::text)?.or(solution.main.take());
            if let Some(ends) = table.get("score").map(Value::items).filter(|ends| !ends.is_empty())
            {
                let (least, most) = solution.score.unwrap_or((0.0, f64::MAX));
                solution.score =
                    Some((ends[0].number()?.max(least), ends[ends.len() - 1].number()?.min(most)));
            }
            if table.get("message").is_some() {
                self.draft.notes.push(msg!("icpc-not-checked", key = "message"));
            }
            for inner in table.entries()?.iter().filter(|entry| !KEYS.contains(&entry.key.as_str()))
            {
                let glob = glob(inner)?;
                let matching = paths.iter().filter(|(path, _)| glob.matches(path));
                let tests: BTreeSet<_> = matching.map(|(_, test)| *test).collect();
                let unchecked =
                    ["score", "message"].into_iter().find(|key| inner.get(key).is_some());
                if let Some(key) = unchecked.or(tests.is_empty().then_some("")) {
                    let key = format!("{} {key}", inner.key);
                    self.draft.notes.push(msg!("icpc-not-checked", key = key.trim()));
                }
                if !tests.is_empty() {
                    let tests = Some(Vec::from_iter(tests));
                    demands.push(Demand { tests, ..Demand::read(inner)? });
                }
            }
        }
        self.translate(solution, &demands);
        Ok(())
    }

    fn translate(&self, solution: &mut Solution, demands: &[Demand]) {
        let can_be_partial = self.draft.subtasks.iter().any(|subtask| subtask.formula.is_some());
        let native = |codes: &[String]| -> Vec<Verdict> {
            let each = codes.iter().flat_map(|code| match code.as_str() {
                "AC" if can_be_partial => &[Verdict::Ac, Verdict::Partial][..],
                "AC" => &[Verdict::Ac],
                "WA" => &[Verdict::Wa],
                "TLE" => &[Verdict::Tle],
                _ => &[Verdict::Re, Verdict::Mle, Verdict::Ole],
            });
            each.copied().collect()
        };
        let expected = |permitted: &[String], required: &[String]| {
            let failures: Vec<_> =
                native(permitted).into_iter().filter(|verdict| *verdict != Verdict::Ac).collect();
            let possible: Vec<_> =
                required.iter().filter(|code| permitted.contains(code)).cloned().collect();
            let required = native(if possible.is_empty() { required } else { &possible });
            let is_implied =
                required == failures || (failures.is_empty() && required == [Verdict::Ac]);
            Expected { required: (!is_implied).then_some(required), failures }
        };
        let (whole, mut further): (Vec<_>, Vec<_>) =
            demands.iter().partition(|demand| demand.tests.is_none());
        let mut permitted = Demand::new(ANY, ANY).permitted;
        permitted.retain(|code| whole.iter().all(|demand| demand.permitted.contains(code)));
        let requires_some =
            |demand: &&&Demand| permitted.iter().any(|code| !demand.required.contains(code));
        let mut requiring = whole.iter().filter(requires_some);
        solution.expected =
            expected(&permitted, requiring.next().map_or(&permitted, |demand| &demand.required));
        further.extend(requiring);
        let all = || (0..self.draft.tests.len()).collect::<Vec<_>>();
        for demand in further {
            let tests = demand.tests.clone().unwrap_or_else(all);
            solution.expected_on.push((tests, expected(&demand.permitted, &demand.required)));
        }
        let timed = demands
            .iter()
            .filter(|demand| demand.is_timed && !demand.permitted.iter().any(|code| code == "TLE"));
        solution.timed =
            timed.flat_map(|demand| demand.tests.clone().unwrap_or_else(all)).collect();
    }

    /// It answers the inputs that diagnosis makes up, so the answer files must be plain outputs.
    fn choose_reference(&mut self) {
        let draft = &mut self.draft;
        let is_unusual = |test: &Test| {
            !test.beside.is_empty() || test.answer.as_ref().is_none_or(|answer| answer.size() == 0)
        };
        if draft.passes.is_none() && draft.checker.is_some() && draft.tests.iter().any(is_unusual) {
            return;
        }
        let rank = |solution: &Solution| {
            let [(file, _)] = &solution.program.files[..] else { return None };
            let fastest_first = ["cpp", "cc", "c", "rs", "java", "py"];
            let speed = fastest_first.iter().position(|ending| *ending == extension(file))?;
            let is_right =
                solution.expected.failures.iter().all(|verdict| *verdict == Verdict::Partial);
            (solution.label == "accepted" && is_right)
                .then_some((stem(&solution.program.name) != "reference", speed))
        };
        let ranked =
            draft.solutions.iter_mut().filter_map(|solution| Some((rank(solution)?, solution)));
        if let Some((_, best)) = ranked.min_by_key(|(rank, _)| *rank) {
            best.is_reference = true;
        }
    }
}

/// Unless it declares a score, it must get some of the points and not all.
fn expect_partial_score(solution: &mut Solution, plan: &Plan) {
    if solution.score.is_none() {
        solution.expected.required.take_if(|required| required.contains(&Verdict::Ac));
        let least = if plan.accepts_zero { 0.0 } else { 0.01 };
        solution.score = Some((least, rounded(plan.points() - 0.01).max(0.0)));
    }
}

fn glob(table: &Value) -> Result<Glob> {
    Glob::new(&table.key).ok_or_else(|| table.error(msg!("icpc-pattern-too-wide")))
}
