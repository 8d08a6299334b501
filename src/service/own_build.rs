//! Adds to a source what its user has around it: headers or modules, macros and a standard.
//!
//! Only the terminal's commands call this. A class's sources and the page's get none of it.

use std::path::Path;

use agon_judge::{BuildChoices, Error, OwnTools, Problem, Result, Submission};

use super::context::Context;
use super::templates;
use crate::messages::msg;
use crate::record::started;

/// `flags` add to the settings, and win over them. An exam takes the source alone.
pub fn complete(
    context: &Context,
    submission: Submission,
    flags: BuildChoices,
    is_exam: bool,
) -> Result<Submission> {
    let Some((language, _)) = submission.source() else { return Ok(submission) };
    if is_exam {
        let are_given =
            !(flags.include.is_empty() && flags.macros.is_empty() && flags.standards.is_empty());
        return if are_given {
            Err(Error::user(msg!("build-flags-in-exam")))
        } else {
            Ok(submission)
        };
    }
    flags.standards.iter().try_for_each(|name| language.require_standard(name))?;
    with_settings(context, submission, flags)
}

/// Does the same for the user's own generator, brute force, validator and checker.
pub fn complete_tools(
    context: &Context,
    problem: &mut Problem,
    tools: &OwnTools,
    flags: &BuildChoices,
) -> Result<()> {
    let files = [&tools.generator, &tools.brute, &tools.validator, &tools.checker];
    for file in files.into_iter().flatten() {
        let languages = context.app.settings()?.languages;
        let language = languages.for_file(file, None);
        // It may be a folder or a script. Whatever is wrong with it is met when it is built.
        if let Ok(tool) = language.and_then(|language| Submission::from_file(language, file)) {
            problem.add_own_source(&with_settings(context, tool, flags.clone())?);
        }
    }
    Ok(())
}

/// A standard of another language is passed over.
pub fn with_settings(
    context: &Context,
    mut submission: Submission,
    flags: BuildChoices,
) -> Result<Submission> {
    let paths = &context.app.paths;
    let mut choices = flags;
    let started = submission.path().and_then(|source| started::recall(&paths.data, source));
    let mut template = started.and_then(|started| started.template);
    // Reading the settings takes time even where there are none.
    if paths.settings.exists() {
        let language = submission.source().map(|(language, _)| language);
        template = template.or_else(|| templates::starter_file(context, language?));
        let settings = context.app.settings()?.build;
        choices.include.extend(settings.include);
        choices.macros.splice(0..0, settings.macros);
        choices.standards.extend(settings.standards);
    }
    // A template's headers lie beside it, and not beside its copies.
    let beside_template =
        template.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir());
    choices.include.extend(beside_template.map(Path::to_owned));
    submission.add_own_files(&choices, &[paths.data.clone(), paths.cache.clone()])?;
    Ok(submission)
}
