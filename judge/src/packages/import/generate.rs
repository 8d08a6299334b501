//! Runs a package's generators, and keeps them for `stress` and diagnosis.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::draft::{Draft, GeneratorCall, Program};
use super::importer::{BuiltTool, Importer, Run, RunOutput};
use super::python;
use crate::engine::build::testlib;
use crate::engine::parallel;
use crate::model::{Error, Result, msg};

/// Of each generator, and of each first word that is not a number. More would only repeat them.
const KEPT_OF_A_KIND: usize = 3;
const MOST_KEPT: usize = 60;

/// A package's generators, each read once.
#[derive(Default)]
pub struct Generators {
    programs: Vec<Program>,
    positions: HashMap<String, usize>,
}

impl Generators {
    /// `read` is asked for the program the first time that `name` is called.
    pub fn call(
        &mut self,
        name: &str,
        args: Vec<String>,
        read: impl FnOnce() -> Result<Program>,
    ) -> Result<GeneratorCall> {
        if !self.positions.contains_key(name) {
            self.programs.push(read()?);
            self.positions.insert(name.to_owned(), self.programs.len() - 1);
        }
        Ok(GeneratorCall { generator: self.positions[name], args, seed_at: None })
    }

    /// What each call writes. `collect` names the files to take from its working folder.
    pub fn run(
        &self,
        importer: &Importer,
        calls: &[GeneratorCall],
        collect: &[&str],
    ) -> Result<Vec<RunOutput>> {
        let is_called = |position: &usize| calls.iter().any(|call| call.generator == *position);
        let called: Vec<_> = (0..self.programs.len()).filter(is_called).collect();
        let mut tools = Vec::new();
        for program in called.iter().map(|&position| &self.programs[position]) {
            if python::is_version_2(importer, program)? {
                return Err(Error::user(msg!("import-generator-python-2", name = program.name)));
            }
            tools.push(importer.tool(program)?);
        }
        let (context, jobs) = (importer.context, importer.context.jobs());
        testlib::precompile_for(context, &Vec::from_iter(tools.iter().map(|tool| &tool.program)))?;
        let built = parallel::map(jobs, &tools, |_, tool| importer.compile(tool.clone()))?;
        let built: HashMap<usize, BuiltTool> = called.into_iter().zip(built).collect();
        parallel::map(jobs, calls, |_, call| {
            let collect = collect.iter().map(|name| (*name).to_owned()).collect();
            let run = Run { args: call.args.clone(), collect, ..Run::default() };
            importer.run(&built[&call.generator], run)
        })
    }

    /// Each of `calls` must print a whole input. A generator that Agon cannot run is passed over.
    pub fn keep(
        &self,
        importer: &Importer,
        calls: &[GeneratorCall],
        draft: &mut Draft,
    ) -> Result<()> {
        let mut kept = HashMap::<usize, Option<usize>>::new();
        let mut counts = HashMap::new();
        for call in calls {
            let kind = call.args.first().filter(|word| word.chars().all(|c| !c.is_ascii_digit()));
            let count: &mut usize = counts.entry((call.generator, kind)).or_default();
            let fits_a_line = call.args.len() < 60 && call.args.concat().len() < 1000;
            if *count == KEPT_OF_A_KIND || draft.stress.len() == MOST_KEPT || !fits_a_line {
                continue;
            }
            *count +=
                if call.seed_at.is_some() && call.args.len() == 1 { KEPT_OF_A_KIND } else { 1 };
            let program = &self.programs[call.generator];
            if let Entry::Vacant(entry) = kept.entry(call.generator) {
                let can_run =
                    importer.tool(program).is_ok() && !python::is_version_2(importer, program)?;
                entry.insert(can_run.then_some(draft.generators.len()));
                draft.generators.extend(can_run.then(|| program.clone()));
            }
            let position = kept[&call.generator];
            draft
                .stress
                .extend(position.map(|generator| GeneratorCall { generator, ..call.clone() }));
        }
        Ok(())
    }
}
