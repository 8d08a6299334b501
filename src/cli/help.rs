//! Help and usage errors in the user's language. A command line that parses never comes here.
//!
//! English help is the doc comments. Another language's is in its `help.ftl`: `about-COMMAND` for a
//! command, and `about-COMMAND--ARGUMENT`, or else `about--ARGUMENT`, for an argument.

use std::error::Error as _;
use std::io::{self, Write};
use std::num::ParseIntError;

use agon_judge::{Error, Locale, Message};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Args, Command, CommandFactory, FromArgMatches};

use super::commands::Cli;
use super::exit::{self, Status};
use super::flags::Common;
use super::render::{Ui, output, text};
use crate::messages::{CATALOGUE, msg};

/// Prints the help, the version or the error in which the parse ended.
pub fn answer(ending: clap::Error) -> Status {
    let ui = common_flags().map_or(Ui { locale: Locale::En, json: false }, |common| common.ui());
    let locale = ui.locale;
    let mut command = Cli::command().term_width(text::width());
    if locale != Locale::En {
        // Building adds clap's own --help, --version and `help`.
        command.build();
        command = translated(command, locale);
    }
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
fn common_flags() -> Option<Common> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<_> = words.take_while(|word| word != "--").collect();
    let flags = Locale::ALL.map(|locale| format!("--lang={}", locale.code()));
    let pairs: Vec<_> = words.windows(2).map(|pair| pair.join("=")).collect();
    let lang = flags.into_iter().find(|flag| words.contains(flag) || pairs.contains(flag));
    let flags = lang.iter().chain(words.iter().find(|word| *word == "--json"));
    let command = Common::augment_args(Command::new("agon").no_binary_name(true));
    Common::from_arg_matches(&command.try_get_matches_from(flags).ok()?).ok()
}

/// A help page that ends with `lists`.
fn template(command: &Command, locale: Locale, lists: &str) -> String {
    let header = command.get_styles().get_header();
    let usage = msg!("help-usage").text(locale);
    format!("{{about}}\n\n{header}{usage}{header:#} {{usage}}\n\n{lists}")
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

fn translated(command: Command, locale: Locale) -> Command {
    let name = command.get_name().to_owned();
    let template = template(&command, locale, "{all-args}{after-help}");
    let command = match description(format!("about-{name}"), locale) {
        Some(about) => command.about(about).long_about(None),
        None => command,
    };
    command
        .help_template(template)
        .subcommand_help_heading(heading(&msg!("help-commands"), locale))
        .mut_args(|argument| translated_argument(argument, &name, locale))
        .mut_subcommands(|subcommand| translated(subcommand, locale))
}

fn translated_argument(argument: Arg, command: &str, locale: Locale) -> Arg {
    let id = argument.get_id().as_str().replace('_', "-");
    let section = if argument.is_positional() {
        msg!("help-arguments")
    } else if argument.is_global_set() || id == "help" || id == "version" {
        msg!("help-global-options")
    } else {
        msg!("help-options")
    };
    // Under a heading of ours, clap would sort positional arguments by name.
    let order = argument.get_index().unwrap_or(argument.get_display_order());
    let argument = argument.help_heading(heading(&section, locale)).display_order(order);
    let Some(mut help) = description(format!("about-{command}--{id}"), locale)
        .or_else(|| description(format!("about--{id}"), locale))
    else {
        return argument;
    };
    if !argument.get_action().takes_values() {
        return argument.help(help).long_help(None);
    }
    if let Some(value) = argument.get_default_values().first() {
        help += &format!(" {}", msg!("help-default", value = value.display()).text(locale));
    }
    let values = argument.get_possible_values();
    let values: Vec<_> = values.iter().map(|value| value.get_name()).collect();
    if !values.is_empty() {
        help += &format!(" {}", msg!("help-values", values = values.join(", ")).text(locale));
    }
    argument.help(help).long_help(None).hide_default_value(true).hide_possible_values(true)
}

// Message ids and clap's headings are `'static`. The process is about to end, so these two leak.

fn description(id: String, locale: Locale) -> Option<String> {
    let message = Message::new(&CATALOGUE, id.leak(), Vec::new());
    Some(message.text(locale)).filter(|text| text != message.id())
}

fn heading(message: &Message, locale: Locale) -> &'static str {
    message.text(locale).leak()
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
