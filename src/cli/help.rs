//! Help and usage errors in the user's language. A command line that parses never comes here.

use std::error::Error as _;
use std::io::{self, Write};
use std::num::ParseIntError;

use agon_judge::{Error, Locale, Message};
use clap::error::{ContextKind, ErrorKind};
use clap::{Args, Command, CommandFactory, FromArgMatches};

use super::commands::Cli;
use super::exit::{self, Status};
use super::flags::Common;
use super::render::{Ui, output, text};
use super::translation::{in_language, template};
use crate::messages::msg;

/// Prints the help, the version or the error in which the parse ended.
pub fn answer(ending: clap::Error) -> Status {
    let ui = common_flags().map_or(Ui { locale: Locale::En, json: false }, |common| common.ui());
    let locale = ui.locale;
    let command = in_language(Cli::command().term_width(text::width()), locale);
    let template = template(&command, locale, &grouped(command.clone(), locale));
    let ending = command.help_template(template).try_get_matches().err().unwrap_or(ending);
    let ended = usage_error(&ending, locale).map_or_else(|| Ok(print(&ending)), Err);
    exit::conclude(ended, ui)
}

fn print(ending: &clap::Error) -> Status {
    if ending.use_stderr() {
        output::stderr(io::stderr()).attempt(|_| ending.print());
        return Status::UserError;
    }
    output::stdout(io::stdout()).attempt(|out| ending.print().and_then(|()| out.flush()));
    Status::Done
}

/// `--lang` and `--json`, wherever they stand: clap stops reading at `--help` or at a mistake.
pub fn common_flags() -> Option<Common> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<_> = words.take_while(|word| word != "--").collect();
    let flags = Locale::ALL.map(|locale| format!("--lang={}", locale.code()));
    let pairs: Vec<_> = words.windows(2).map(|pair| pair.join("=")).collect();
    let lang = flags.into_iter().find(|flag| words.contains(flag) || pairs.contains(flag));
    let flags = lang.iter().chain(words.iter().find(|word| *word == "--json"));
    let command = Common::augment_args(Command::new("agon").no_binary_name(true));
    Common::from_arg_matches(&command.try_get_matches_from(flags).ok()?).ok()
}

/// The commands by who uses them, and then the options. clap itself has one list for all commands.
fn grouped(mut agon: Command, locale: Locale) -> String {
    agon.build();
    // Each group lasts until the command that starts the next.
    let groups = [
        (msg!("help-for-students"), "new"),
        (msg!("help-for-coaches"), "doctor"),
        (msg!("help-for-everyone"), ""),
    ];
    let listing = |shown: &[&str], part: &'static str| {
        let only_shown = |command: Command| {
            let is_hidden = command.is_hide_set() || !shown.contains(&command.get_name());
            command.hide(is_hidden)
        };
        let list = agon.clone().mut_subcommands(only_shown).help_template(part).render_help();
        list.ansi().to_string()
    };
    let header = agon.get_styles().get_header();
    let mut page = format!("{header}{}:{header:#}\n", msg!("help-commands").text(locale));
    let mut names = agon.get_subcommands().map(Command::get_name).peekable();
    for (title, end) in groups {
        let group: Vec<_> = std::iter::from_fn(|| names.next_if(|name| *name != end)).collect();
        let list = listing(&group, "{subcommands}");
        page += &format!(" {header}{}{header:#}\n{list}\n", title.text(locale));
    }
    page + &listing(&[], "{all-args}")
}

/// The usual mistakes. Help, the version and rare mistakes keep clap's wording.
fn usage_error(ending: &clap::Error, locale: Locale) -> Option<Error> {
    let context = |kind| ending.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = context(ContextKind::InvalidArg);
    let message = match ending.kind() {
        ErrorKind::InvalidSubcommand => {
            msg!("usage-unknown-command", name = context(ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::MissingSubcommand => msg!("usage-no-command"),
        ErrorKind::UnknownArgument => msg!("usage-unexpected", argument = argument?),
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", arguments = argument?),
        ErrorKind::ArgumentConflict => match (argument?, context(ContextKind::PriorArg)?) {
            (argument, other) if argument == other => msg!("usage-twice", argument),
            (argument, other) => msg!("usage-conflict", argument, other),
        },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            match context(ContextKind::InvalidValue) {
                Some(value) => msg!("usage-bad-value", argument = argument?, value),
                None => msg!("usage-no-value", argument = argument?),
            }
        }
        _ => return None,
    };
    let similar =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let notes = [
        cause(ending, locale),
        context(ContextKind::ValidValue).map(|values| msg!("usage-values", values)),
        similar.into_iter().find_map(context).map(|names| {
            // clap puts the likeliest last.
            msg!("usage-similar", name = names.rsplit(", ").next().unwrap_or_default())
        }),
        context(ContextKind::Usage)
            .map(|usage| msg!("usage-form", usage = usage.trim_start_matches("Usage: "))),
        Some(msg!("usage-see-help")),
    ];
    Some(notes.into_iter().flatten().fold(Error::user(message), Error::note))
}

/// Why a value's parser refused it.
fn cause(ending: &clap::Error, locale: Locale) -> Option<Message> {
    let source = ending.source()?;
    let text = source.downcast_ref::<Error>().map_or(source.to_string(), |own| own.text(locale));
    // clap gives a number's range only as text.
    let range = text.split_once(" is not in ").and_then(|(_, range)| range.split_once("..="));
    Some(match range {
        Some((min, max)) if !source.is::<Error>() => msg!("usage-range", min, max),
        _ if source.is::<ParseIntError>() => msg!("usage-whole-number"),
        _ => msg!("usage-cause", cause = text),
    })
}
