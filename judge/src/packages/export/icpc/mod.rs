//! The ICPC problem package format, in its `legacy` and `2025-09` versions.

mod groups;
mod includes;
mod submissions;
mod validator_flags;
mod validators;

use super::{ExportFormat, Exporter};
use crate::model::{Compare, Locale, Result, Scoring, msg};
use crate::packages::extras::{EXTRAS, Extras};
use crate::packages::yaml::quoted;

/// The decisions that every part of a package must agree on.
#[derive(Clone, Copy)]
struct Plan {
    is_legacy: bool,
    is_scoring: bool,
    /// Whether the output validator writes scores.
    has_scores: bool,
}

impl Exporter<'_> {
    pub(super) fn icpc(&mut self, name: &str) -> Result<()> {
        let rules = &self.suite.rules;
        let is_legacy = self.request.format == ExportFormat::IcpcLegacy;
        if rules.output_only && is_legacy {
            return Err(self.refusal(msg!("export-output-only-legacy")));
        }
        let is_partial = self.scores_partly()?;
        let is_all_or_nothing = matches!(self.problem.subtasks(), [only]
            if only.scoring == Scoring::Min
                && only.points == 100.0
                && self.tests_with_needed(only).len() == self.suite.tests.len());
        let is_scoring = !self.request.pass_fail && (is_partial || !is_all_or_nothing);
        let plan = Plan { is_legacy, is_scoring, has_scores: is_scoring && is_partial };
        if is_scoring {
            self.notes.push(msg!("export-icpc-scoring"));
        } else if is_partial || !is_all_or_nothing {
            self.notes.push(msg!("export-icpc-pass-fail"));
        }
        if rules.input_file.is_some() || rules.output_file.is_some() {
            self.notes.push(msg!("export-icpc-streams"));
        }
        let flags = self.add_output_validator(plan)?;
        self.add_groups(plan, &flags)?;
        let validators_left_out = self.add_input_validators()?;
        self.add_includes(plan)?;
        self.add_submissions(plan)?;
        self.add_icpc_statements(plan);
        self.attach_files("attachments")?;
        self.add_problem_yaml(plan, &flags);
        self.package.add(EXTRAS, Extras::write(self.problem, &validators_left_out));
        self.note_time_allowances();
        self.notes.extend(is_legacy.then(|| msg!("export-legacy-time")));
        self.notes.extend((is_legacy && plan.has_scores).then(|| msg!("export-domjudge-scores")));
        if name.is_empty()
            || !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        {
            self.notes.push(msg!("export-icpc-name", name));
        }
        Ok(())
    }

    fn has_output_validator(&self) -> bool {
        self.suite.task.checker().is_some()
            || self.problem.is_interactive()
            || self.suite.task.compare() == Compare::Lines
    }

    fn add_icpc_statements(&mut self, plan: Plan) {
        for statement in &self.request.statements {
            let code = statement.locale.code();
            if plan.is_legacy {
                self.package.add(format!("problem_statement/problem.{code}.tex"), &*statement.tex)
            } else {
                self.package.add(format!("statement/problem.{code}.md"), &*statement.markdown)
            }
        }
        self.add_images(if plan.is_legacy { "problem_statement" } else { "statement" });
        // DOMjudge shows this file, and no other statement.
        if let Some(statement) = self.shown_statement().filter(|_| plan.is_legacy) {
            self.package.add("problem.pdf", &*statement.pdf);
        }
    }

    fn add_problem_yaml(&mut self, plan: Plan, flags: &str) {
        let rules = &self.suite.rules;
        let is_interactive = self.problem.is_interactive();
        let title = |locale| quoted(self.problem.title.get(locale));
        let locales = || self.request.statements.iter().map(|statement| statement.locale);
        let scoring = if plan.is_scoring { "scoring" } else { "pass-fail" };
        let seconds = rules.time_limit.as_secs_f64();
        let mut lines = Vec::new();
        if plan.is_legacy {
            // Tools take this name to be the English one.
            if locales().any(|locale| locale == Locale::En) {
                lines.push(format!("name: {}", title(Locale::En)));
            }
            lines.push(format!("type: {scoring}"));
            if self.has_output_validator() {
                let interactive = if is_interactive { " interactive" } else { "" };
                let score = if plan.has_scores { " score" } else { "" };
                lines.push(format!("validation: custom{interactive}{score}"));
            }
            if !flags.is_empty() {
                lines.push(format!("validator_flags: {}", quoted(flags)));
            }
            if plan.is_scoring {
                lines.push("grading:\n  show_test_data_groups: true".to_owned());
            }
            self.package.add(".timelimit", format!("{seconds}\n"));
            self.package.add("domjudge-problem.ini", format!("timelimit = {seconds}\n"));
        } else {
            lines.push("problem_format_version: 2025-09\nname:".to_owned());
            lines.extend(locales().map(|locale| format!("  {}: {}", locale.code(), title(locale))));
            let answers = rules.output_only.then_some("submit-answer");
            // DOMjudge 9.0 reads only one word, and pass-fail goes without saying.
            match is_interactive.then_some("interactive").or(answers) {
                Some(kind) if plan.is_scoring => {
                    lines.push(format!("type: [{scoring}, {kind}]"));
                    self.notes.push(msg!("export-domjudge-types"));
                }
                kind => lines.push(format!("type: {}", kind.unwrap_or(scoring))),
            }
        }
        lines.push(format!("uuid: {}\nlimits:", self.uuid()));
        if !plan.is_legacy {
            lines.push(format!("  time_limit: {seconds:?}"));
            if seconds.fract() != 0.0 {
                lines.push(format!("  time_resolution: {seconds:?}"));
            }
        }
        let memory = self.mebibytes(rules.memory_limit);
        let output = self.mebibytes(rules.output_limit);
        lines.push(format!("  memory: {memory}\n  output: {output}"));
        // The adapter copies the contestant's output into the feedback folder.
        if self.has_output_validator() {
            lines.push(format!("  validation_output: {}", output + 8));
        }
        self.package.add("problem.yaml", lines.join("\n") + "\n");
    }

    /// The same for every export of a problem, so that a judge knows it again.
    fn uuid(&self) -> String {
        let identity = format!("{}\n{}", self.problem.id, self.problem.title.get(Locale::En));
        let hex = blake3::hash(identity.as_bytes()).to_hex();
        let [a, b, c, d, e] = [0..8, 8..12, 13..16, 17..20, 20..32].map(|part| &hex[part]);
        format!("{a}-{b}-8{c}-8{d}-{e}")
    }
}
