//! Builds the programs that include `testlib.h` sooner. Most of their time goes on that header.

use super::header;
use super::step::{Precompiled, Step};
use crate::engine::Context;
use crate::engine::store::Key;
use crate::model::{Blob, Program, Result};

const TESTLIB: &str = "testlib.h";
/// The copy beside the source would be found before a precompiled header of the same name.
const HEADER: &str = "agon_testlib.h";
/// Precompiling takes as long as it saves on two or three programs.
const WORTH_A_HEADER: usize = 3;

fn testlib_of(program: &Program) -> Option<&(String, Blob)> {
    program.files.iter().find(|(name, _)| name == TESTLIB).filter(|_| program.own.is_none())
}

/// testlib defines every function in its header. If GCC knows that no other file calls them, it
/// compiles only those that are used, which halves its time.
pub fn flag_for(program: &Program, has_other_objects: bool) -> Option<String> {
    let sources = program.files.iter().filter(|(name, _)| program.language.owns(name));
    let is_alone = sources.count() == 1 && !has_other_objects;
    let is_gcc = program
        .language
        .compile
        .first()
        .is_some_and(|compiler| compiler.contains("g++") && !compiler.contains("clang"));
    (testlib_of(program).is_some() && is_alone && is_gcc).then(|| "-fwhole-program".to_owned())
}

/// `flags` are the build's own.
pub fn precompiled(
    context: &Context,
    program: &Program,
    source: &[u8],
    flags: &[String],
) -> Result<Option<Precompiled>> {
    let command = &program.language.precompile;
    let is_usable = !command.is_empty() && header::starts_with(source, &format!("\"{TESTLIB}\""));
    let Some(testlib) = testlib_of(program).filter(|_| is_usable) else { return Ok(None) };
    let header = context.store().put_bytes(format!("#include \"{TESTLIB}\"\n").as_bytes())?;
    let command = command.iter().map(|word| word.replace("{main}", HEADER));
    let step = Step {
        command: command.chain(flags.iter().cloned()).collect(),
        files: vec![(HEADER.to_owned(), header), testlib.clone()],
        keep: vec![HEADER.to_owned(), format!("{HEADER}.gch"), TESTLIB.to_owned()],
        ..Step::default()
    };
    // The header's guard then passes over the source's own `#include`.
    let start = format!("#include <{HEADER}>\n#line 1 {:?}\n", program.files[0].0);
    Ok(Some(Precompiled { step, rest: Some([start.as_bytes(), source].concat()) }))
}

/// Precompiles the header once, if enough of these programs have not been met before.
pub fn precompile_for(context: &Context, programs: &[&Program]) -> Result<()> {
    let store = context.store();
    let mut steps = Vec::new();
    for program in programs.iter().filter(|program| testlib_of(program).is_some()) {
        let was_met = Key::new("met with testlib", program);
        if store.recall::<()>(&was_met).is_none() && context.toolchain(&program.language).is_ok() {
            let Program { language, options, files, .. } = program;
            let flags =
                [&options.macro_flags(&language.define), options.standard_flags(language)[0]]
                    .concat();
            let header = precompiled(context, program, &store.read(&files[0].1)?, &flags)?;
            steps.extend(header.map(|header| (header.step, language)));
            store.remember(&was_met, &())?;
        }
    }
    let keys = steps.iter().map(|(step, language)| step.key(context, language));
    let keys = keys.collect::<Result<Vec<_>>>()?;
    let is_shared = |key: &Key| keys.iter().filter(|other| *other == key).count() >= WORTH_A_HEADER;
    if let Some(position) = keys.iter().position(is_shared) {
        // If it does not compile, each program's own build shows why.
        let (step, language) = &steps[position];
        drop(step.run(context, language)?);
    }
    Ok(())
}
