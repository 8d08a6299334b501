//! A second build of a program, optimised as the judged one is, that records its own stacks.

use std::sync::Arc;

use super::command::compile_as;
use super::linking;
use super::step::{Step, words};
use crate::engine::Context;
use crate::engine::run::Executable;
use crate::model::language::Sampler;
use crate::model::support_files::PYTHON;
use crate::model::{Blob, Language, Program, Result};

/// The file, in its working folder, to which such a build writes.
pub const SAMPLES: &str = "agon_samples";
/// With this variable it is sampled by the clock, and not by its CPU time.
pub const WAITING: &str = "AGON_SAMPLE_WAITING";

const NATIVE_SAMPLER: &str = include_str!("../../../languages/agon_sampler.c");
const PYTHON_SAMPLER: &str = include_str!("../../../languages/agon_sampler.py");
const JAVA_SAMPLER: &str = include_str!("../../../languages/AgonSampler.java");
const OBJECT: &str = "agon_sampler.o";

/// `None` if the language has no sampler, or the program does not build with it.
pub fn compile(context: &Context, judged: &Program) -> Result<Option<Executable>> {
    let store = context.store();
    let mut program = Program { has_checks: false, ..judged.clone() };
    let language = Arc::make_mut(&mut program.language);
    let file = match language.sampler {
        Sampler::None => return Ok(None),
        Sampler::Native => {
            let Some(object) = native_sampler(context, &judged.language)? else { return Ok(None) };
            link_sampler(language);
            (OBJECT, object)
        }
        Sampler::Python | Sampler::PyPy => {
            let [_, (hook, text)] = PYTHON;
            language.keep.push(hook.to_owned());
            (hook, store.put_bytes([text, PYTHON_SAMPLER].concat().as_bytes())?)
        }
        Sampler::Java => {
            let Some(at) = language.run.iter().position(|word| word == "{main}") else {
                return Ok(None);
            };
            // Without the flag, a thread cannot be looked at until it leaves a loop over an `int`.
            language.run.splice(at..at, words("-XX:+UseCountedLoopSafepoints AgonSampler"));
            ("AgonSampler.java", store.put_bytes(JAVA_SAMPLER.as_bytes())?)
        }
    };
    program.files.push((file.0.to_owned(), file.1));
    let mode = linking::mode(context, &judged.language)?;
    for standard in program.options.standard_flags(&program.language) {
        if let Ok(executable) = compile_as(context, &program, standard, mode)? {
            return Ok(Some(executable));
        }
    }
    Ok(None)
}

fn link_sampler(Language { compile, sampler_flags, .. }: &mut Language) {
    // Before the sources, so that it starts before their global constructors.
    if let Some(at) = compile.iter().position(|word| word == "{sources}") {
        compile.insert(at, OBJECT.to_owned());
    }
    compile.extend(sampler_flags.iter().map(|flag| flag.replace("{sampler}", OBJECT)));
}

/// Compiled apart, so that the program's macros and standard do not reach it, and only once.
fn native_sampler(context: &Context, language: &Language) -> Result<Option<Blob>> {
    let store = context.store();
    let Some(compiler) = language.also_needs.first().or(language.compile.first()) else {
        return Ok(None);
    };
    let flags = words("-x c -O1 -fPIC -fasynchronous-unwind-tables -c agon_sampler.c");
    let step = Step {
        command: [vec![compiler.clone()], flags].concat(),
        files: vec![("agon_sampler.c".to_owned(), store.put_bytes(NATIVE_SAMPLER.as_bytes())?)],
        keep: vec![OBJECT.to_owned()],
        ..Step::default()
    };
    let Ok(build) = step.run(context, language)? else { return Ok(None) };
    let object = std::fs::read(build.folder.join(OBJECT)).map_err(|_| store.damaged())?;
    Ok(Some(store.put_bytes(&object)?))
}
