//! What other judges cannot do as Agon does: some of it is refused, and the rest noted.

use std::collections::BTreeSet;

use agon_sandbox::ByteSize;

use super::{ExportFormat, Exporter};
use crate::model::build_options::DEFAULT_STANDARD;
use crate::model::{BuildOptions, Compare, Error, Message, Overrides, Protocol, Result, msg};
use crate::packages::testlib::calls_pc;

impl Exporter<'_> {
    pub(super) fn refusal(&self, message: Message) -> Error {
        Error::user(message).in_file(&self.problem.folder.path_of("problem.toml"))
    }

    pub(super) fn cannot_express(&self, feature: &str) -> Error {
        self.refusal(msg!("export-cannot-express", feature))
    }

    pub(super) fn refuse_inexpressible(&mut self) -> Result<()> {
        let Self { problem, suite, request, .. } = *self;
        if matches!(request.format, ExportFormat::Zip | ExportFormat::Student) {
            return Ok(());
        }
        let mut writes_scores = false;
        let mut exits_with_points = false;
        for tool in suite.task.programs() {
            let words = ["score.txt", "score_multiplier.txt", "_with_score"];
            writes_scores |=
                suite.task.protocol() == Protocol::Icpc && self.mentions(tool, &words)?;
            exits_with_points |= self.own_sources(tool)?.iter().any(|source| calls_pc(source));
        }
        let affects_judging = |overrides: &Overrides| {
            Overrides { validator_args: None, ..overrides.clone() } != Overrides::default()
        };
        let is_cms = request.format == ExportFormat::Cms;
        let has_manager = problem.is_interactive() && suite.task.protocol() == Protocol::Cms;
        let features = [
            (problem.is_multi_pass(), "`max_passes`"),
            (suite.groups.iter().any(|group| group.formula.is_some()), "`formula`"),
            (suite.tests.iter().any(|test| affects_judging(&test.overrides)), "`[[override]]`"),
            (suite.tests.iter().any(|test| !test.files.is_empty()), "`.files/`"),
            (has_manager && !is_cms, "`protocol = \"cms\"` + `interactor`"),
            (writes_scores, "`score.txt`"),
            (exits_with_points, "`_pc`"),
            (is_cms && !problem.includes.is_empty(), "`include/`"),
        ];
        if let Some((_, feature)) = features.iter().find(|(is_used, _)| *is_used) {
            return Err(self.cannot_express(feature));
        }
        self.notes.extend(problem.processes.then(|| msg!("export-processes")));
        let BuildOptions { macros, standards, .. } = &problem.build_options;
        let is_left_out =
            |name: &&String| *name != DEFAULT_STANDARD && (*name != "EVAL" || !is_cms);
        let all = macros.iter().chain(standards).chain(problem.standard_of.values().flatten());
        let names: BTreeSet<_> = all.filter(is_left_out).map(String::as_str).collect();
        if !names.is_empty() {
            self.notes.push(msg!("export-build-options", names = Vec::from_iter(names).join(", ")));
        }
        Ok(())
    }

    /// A limit in whole MiB, rounded up.
    pub(super) fn mebibytes(&mut self, limit: ByteSize) -> u64 {
        let whole = limit.0.div_ceil(1 << 20);
        if whole << 20 != limit.0 {
            self.notes.push(msg!("export-limit-rounded", limit, whole));
        }
        whole
    }

    /// `compare`, as flags for ICPC's default output validator, which knows all but one.
    pub(super) fn comparison_flags(&mut self) -> Result<String> {
        Ok(match self.suite.task.compare() {
            Compare::Tokens => "case_sensitive".to_owned(),
            Compare::CaseInsensitive => {
                for test in &self.suite.tests {
                    if !self.context.store().read(&test.answer)?.is_ascii() {
                        self.notes.push(msg!("export-case-ascii", test = test.name));
                        break;
                    }
                }
                String::new()
            }
            Compare::Lines => "case_sensitive line_sensitive".to_owned(),
            Compare::Exact => "case_sensitive space_change_sensitive".to_owned(),
            Compare::Floats { tolerance } => {
                format!("case_sensitive float_tolerance {tolerance:e}")
            }
            Compare::Icpc(flags) => flags.to_string(),
        })
    }

    pub(super) fn note_time_allowances(&mut self) {
        let slower =
            self.context.languages().all().iter().filter(|language| language.time_factor != 1.0);
        let slower: Vec<_> =
            slower.map(|language| format!("{} ×{}", language.name, language.time_factor)).collect();
        if !(slower.is_empty() || self.suite.rules.output_only || self.suite.rules.exact_time_limit)
        {
            self.notes.push(msg!("export-no-allowances", languages = slower.join(", ")));
        }
    }
}
