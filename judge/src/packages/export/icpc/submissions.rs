//! `submissions/`, labelled as the format's version allows.

use super::Plan;
use crate::engine::sources;
use crate::model::file_name::stem;
use crate::model::{Result, Scoring, Solution, Verdict, msg};
use crate::packages::export::Exporter;
use crate::packages::export::solutions::Labelled;
use crate::packages::yaml::quoted;

impl Exporter<'_> {
    pub(super) fn add_submissions(&mut self, plan: Plan) -> Result<()> {
        let mut yaml = String::new();
        let mut left_out = Vec::new();
        let mut has_accepted = false;
        for labelled in self.labelled()? {
            let solution = &labelled.solution;
            let has_no_label = |verdict: &Verdict| matches!(verdict, Verdict::Ce | Verdict::Ole);
            let folder = match &solution.failures[..] {
                [] => Some("accepted"),
                failures if failures.iter().all(has_no_label) => None,
                _ if plan.is_legacy => self.legacy_folder(plan, solution)?,
                failures if plan.is_scoring && failures.contains(&Verdict::Partial) => {
                    Some("partially_accepted")
                }
                _ => Some("rejected"),
            };
            let path = folder
                .map(|folder| self.add_submission(&format!("submissions/{folder}"), &labelled));
            let Some((folder, path)) = folder.zip(path.transpose()?.flatten()) else {
                left_out.push(solution.name.clone());
                continue;
            };
            if !plan.is_legacy && folder != "accepted" {
                let name = quoted(path.trim_start_matches("submissions/"));
                yaml += &format!("{name}:\n{}", self.expectations(plan, solution));
            }
            has_accepted |= folder == "accepted";
            self.solutions += 1;
        }
        if !yaml.is_empty() {
            self.package.add("submissions/submissions.yaml", yaml);
        }
        if !left_out.is_empty() {
            self.notes.push(msg!("export-solutions-left-out", names = left_out.join(", ")));
        }
        self.notes.extend((!has_accepted).then(|| msg!("export-no-accepted")));
        Ok(())
    }

    /// Returns its path, unless it cannot work on the other judge.
    fn add_submission(
        &mut self,
        place: &str,
        Labelled { solution, source }: &Labelled,
    ) -> Result<Option<String>> {
        let own_folder = self.package.unused(place, &solution.name.replace('.', "_"));
        let Some((language, text)) = source else {
            self.copy_folder(&solution.file(), &own_folder)?;
            return Ok(Some(own_folder));
        };
        let Some(text) = self.on_streams(text.clone()) else { return Ok(None) };
        // A grader finds a solution by its name, and Java finds a class by its file's.
        let own_name = if language.named_by_class {
            Some(sources::program(self.context, language, "", text.as_bytes())?.files.remove(0).0)
        } else {
            (self.problem.has_graders() || !self.problem.includes.is_empty())
                .then(|| self.solution_name(language))
        };
        let Some(name) = own_name else {
            let name = format!("{}.{}", stem(&solution.name), language.extensions[0]);
            let path = self.package.unused(place, &name);
            self.package.add(&path, text);
            return Ok(Some(path));
        };
        self.package.add(format!("{own_folder}/{name}"), text);
        Ok(Some(own_folder))
    }

    /// The source with the standard streams in place of the named files, unless it hides them.
    fn on_streams(&self, mut text: String) -> Option<String> {
        let rules = &self.suite.rules;
        for (file, stream) in
            [(&rules.input_file, "/dev/stdin"), (&rules.output_file, "/dev/stdout")]
        {
            let Some(file) = file else { continue };
            let with_stream = |text: String, quote| {
                text.replace(&format!("{quote}{file}{quote}"), &format!("{quote}{stream}{quote}"))
            };
            text = ['"', '\''].into_iter().fold(text, with_stream);
            if !text.contains(stream) && !rules.standard_streams && !self.problem.has_graders() {
                return None;
            }
        }
        Some(text)
    }

    /// Whether each subtask earns all its points or none.
    fn has_whole_subtasks(&self, plan: Plan) -> bool {
        !plan.has_scores
            && self.problem.subtasks().iter().all(|subtask| subtask.scoring == Scoring::Min)
    }

    /// A legacy label is one verdict, so a solution that may get several is judged to see which.
    fn legacy_folder(&self, plan: Plan, solution: &Solution) -> Result<Option<&'static str>> {
        let folder = |verdict: &Verdict| match verdict {
            Verdict::Wa | Verdict::Partial => Some("wrong_answer"),
            Verdict::Tle => Some("time_limit_exceeded"),
            Verdict::Re | Verdict::Mle => Some("run_time_error"),
            _ => None,
        };
        let first = solution.failures.first().and_then(folder);
        let is_one_label = solution.failures.iter().all(|verdict| folder(verdict) == first);
        let subtasks = self.problem.subtasks();

        match &solution.passes {
            _ if solution.required.is_some() => {}
            _ if !plan.is_scoring && is_one_label => return Ok(first),
            Some(passes) if plan.is_scoring && !passes.is_empty() => {
                return Ok(Some("partially_accepted"));
            }
            Some(_) if self.has_whole_subtasks(plan) && is_one_label => return Ok(first),
            _ => {}
        }
        let report = self.judged(solution)?;
        if report.verdict == Verdict::Ac {
            return Ok(Some("accepted"));
        } else if !plan.is_scoring {
            return Ok(folder(&report.verdict));
        } else if report.score > 0.0
            || report.subtasks.iter().any(|subtask| subtask.verdict == Verdict::Ac)
        {
            return Ok(Some("partially_accepted"));
        }
        let tests =
            self.tests_with_needed(&subtasks[0]).into_iter().map(|test| &report.tests[test]);
        Ok(tests.filter(|test| test.share == 0.0).find_map(|test| folder(&test.verdict)))
    }

    /// It does not limit the verdicts of the tests that Agon would have skipped.
    fn expectations(&self, plan: Plan, solution: &Solution) -> String {
        let code = |verdict: &Verdict| match verdict {
            Verdict::Ac => "AC",
            Verdict::Tle => "TLE",
            Verdict::Re | Verdict::Mle => "RTE",
            Verdict::Partial if plan.is_scoring => "AC",
            _ => "WA",
        };
        let verdicts = solution.required.as_ref().unwrap_or(&solution.failures);
        let mut required: Vec<_> = verdicts.iter().map(code).collect();
        required.sort_unstable();
        required.dedup();
        let mut yaml =
            format!("  required: [{}]\n  use_for_time_limit: false\n", required.join(", "));
        if !plan.is_scoring {
            return yaml;
        }
        let mut passed: Vec<_> = self.problem.subtasks().iter().collect();
        passed.retain(|subtask| solution.passes.iter().flatten().any(|name| *name == subtask.name));
        let is_known = solution.passes.is_some() && self.has_whole_subtasks(plan);
        let earned = passed.iter().fold(0.0, |sum, subtask| sum + subtask.points);
        let line = |(least, most): (f64, f64)| {
            if least == most && least.fract() == 0.0 {
                return format!("  score: {least}\n");
            }
            format!("  score: [{:.3}, {:.3}]\n", (least - 0.005).max(0.0), most + 0.005)
        };
        yaml.extend(solution.score.or(is_known.then_some((earned, earned))).map(line));
        for subtask in passed {
            let group = self.group_name(subtask);
            yaml += &format!("  {group}:\n    permitted: [AC]\n    use_for_time_limit: false\n");
        }
        yaml
    }
}
