//! The input validator, and the output validator that stands for the checker or the interactor.

use super::Plan;
use crate::model::checktestdata::is_grammar;
use crate::model::{INPUT_FILE_ARG, Kit, Protocol, Result, Tool, msg};
use crate::packages::export::Exporter;
use crate::packages::export::adapt::{Adaptation, Adapted, Partial, Role, can_adapt};
use crate::packages::extras::ACCEPTS_ALL;

/// The format has one output validator, so the checker follows the interactor inside it.
const INTERACT_THEN_CHECK: &str = r#"#!/bin/sh
here=$(dirname "$0")
: >"$3/interactor_output"
"$here/interactor" "$@"
code=$?
[ "$code" = 42 ] || exit "$code"
exec "$here/checker" "$@" <"$3/interactor_output"
"#;

impl Exporter<'_> {
    /// Gives the names of those that the package lacks, if it has others.
    pub(super) fn add_input_validators(&mut self) -> Result<Vec<String>> {
        let problem = self.problem;
        let how = Adaptation {
            role: Role::Validator,
            own: Protocol::Testlib,
            caller: Protocol::Icpc,
            partial: Partial::Fail,
        };
        let (grammars, programs): (Vec<_>, Vec<_>) =
            problem.validators.iter().partition(|call| is_grammar(&call.file));
        for (number, call) in (1..).zip(&grammars) {
            let source = &self.programs.grammar(call)?.source;
            self.package.add(format!("input_validators/grammar{number}.ctd"), source.as_str());
        }
        let mut has_one = !grammars.is_empty();
        let mut left_out = problem.validators_left_out.clone();
        for call in programs {
            let tool = self.programs.tool(call)?;
            if can_adapt(&tool)
                && !self.has_unfit_validators
                && tool.args.iter().all(|arg| arg != INPUT_FILE_ARG)
            {
                let folder = self.package.unused("input_validators", "validator");
                self.add_program(&folder, &self.adapt(&tool, how)?);
                has_one = true;
            } else {
                left_out.push(call.file.clone());
            }
        }
        self.notes.extend(left_out.iter().map(|name| msg!("export-validator-left-out", name)));
        if !has_one {
            self.package.add("input_validators/accepts_all.c", ACCEPTS_ALL);
            self.notes.push(msg!("export-no-validator"));
            // With no validator at all, none can be trusted too far.
            left_out.clear();
        }
        Ok(left_out)
    }

    /// Returns the flags that it must be given, or that the default one must.
    pub(super) fn add_output_validator(&mut self, plan: Plan) -> Result<String> {
        let own = self.suite.task.protocol();
        let how = |role, partial| Adaptation { role, own, caller: Protocol::Icpc, partial };
        let folder =
            if plan.is_legacy { "output_validators/validator" } else { "output_validator" };
        let partial = match plan {
            Plan { is_scoring: false, .. } => Partial::Reject,
            Plan { has_scores: false, .. } => Partial::Fail,
            Plan { is_legacy: true, .. } => Partial::Score,
            _ => Partial::Multiplier,
        };
        let adapted = match (self.suite.task.interactor(), self.suite.task.checker()) {
            (None, None) if !self.has_output_validator() => return self.comparison_flags(),
            (None, None) => vec![self.comparer(how(Role::Checker, partial))?],
            (Some(tool), None) | (None, Some(tool)) if self.needs_no_adapter(tool)? => {
                for (name, blob) in &tool.program.files {
                    let path = format!("{folder}/{name}");
                    let bytes = self.context.store().read(blob)?;
                    match name.as_str() {
                        "build" | "run" => self.package.executable(path, bytes),
                        _ => self.package.add(path, bytes),
                    }
                }
                return Ok(tool.args.join(" "));
            }
            (None, Some(checker)) => vec![self.adapt(checker, how(Role::Checker, partial))?],
            (Some(interactor), None) => {
                vec![self.adapt(interactor, how(Role::Interactor, partial))?]
            }
            (Some(interactor), Some(_))
                if plan.is_scoring && self.may_be_partial(interactor)? =>
            {
                return Err(self.refusal(msg!("export-two-scorers")));
            }
            (Some(interactor), Some(checker)) => {
                let first = if plan.is_scoring { Partial::Fail } else { Partial::Reject };
                vec![
                    self.adapt(interactor, how(Role::Interactor, first))?,
                    self.adapt(checker, how(Role::Checker, partial))?,
                ]
            }
        };
        if let [only] = &adapted[..] {
            self.add_program(folder, only);
        } else {
            let mut build = "#!/bin/sh\nset -e\n".to_owned();
            for (name, program) in ["interactor", "checker"].into_iter().zip(&adapted) {
                self.package
                    .add(format!("{folder}/{name}.{}", program.extension), &*program.source);
                build += &(program.command(name, name, false) + "\n");
            }
            self.package.executable(format!("{folder}/build"), build);
            self.package.executable(format!("{folder}/run"), INTERACT_THEN_CHECK);
        }
        if adapted.iter().any(|program| program.extension == "rs") {
            self.notes.push(msg!("export-needs-rustc"));
        }
        Ok(String::new())
    }

    fn needs_no_adapter(&self, tool: &Tool) -> Result<bool> {
        let is_one_flag = |arg: &String| !arg.is_empty() && !arg.contains(char::is_whitespace);
        Ok(self.suite.task.protocol() == Protocol::Icpc
            && Kit::of(&tool.program.language) != Some(Kit::Rust)
            && tool.args.iter().all(is_one_flag)
            && !self.mentions(tool, &["AGON_", "kit"])?)
    }

    /// Judges build C and Python by themselves, but C++ perhaps to an older standard.
    fn add_program(&mut self, folder: &str, program: &Adapted) {
        self.package.add(format!("{folder}/validator.{}", program.extension), &*program.source);
        if matches!(program.extension, "rs" | "cpp") {
            let build = format!("#!/bin/sh\n{}\n", program.command("validator", "run", false));
            self.package.executable(format!("{folder}/build"), build);
        }
    }
}
