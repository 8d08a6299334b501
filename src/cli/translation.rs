//! The descriptions of the commands and their arguments, in the user's language.
//!
//! English ones are the doc comments. Another language's are in its `help.ftl`: `about-COMMAND` for
//! a command, and `about-COMMAND--ARGUMENT`, or else `about--ARGUMENT`, for an argument. A command
//! within another is `OUTER-INNER`.

use agon_judge::{Locale, Message};
use clap::{Arg, Command};

use crate::messages::{CATALOGUE, msg};

pub fn in_language(mut agon: Command, locale: Locale) -> Command {
    if locale == Locale::En {
        return agon;
    }
    // Building adds clap's own --help, --version and `help`.
    agon.build();
    translated(agon, "", locale)
}

/// A help page that ends with `lists`.
pub fn template(command: &Command, locale: Locale, lists: &str) -> String {
    let header = command.get_styles().get_header();
    let usage = msg!("help-usage").text(locale);
    format!("{{about}}\n\n{header}{usage}{header:#} {{usage}}\n\n{lists}")
}

fn translated(command: Command, prefix: &str, locale: Locale) -> Command {
    let name = format!("{prefix}{}", command.get_name());
    // clap's `help` has a copy of each command within it.
    let inner = if ["agon", "help"].contains(&&*name) { String::new() } else { format!("{name}-") };
    let template = template(&command, locale, "{all-args}{after-help}");
    let command = match description(format!("about-{name}"), locale) {
        Some(about) => command.about(about).long_about(None),
        None => command,
    };
    command
        .help_template(template)
        .subcommand_help_heading(heading(&msg!("help-commands"), locale))
        .mut_args(|argument| translated_argument(argument, &name, locale))
        .mut_subcommands(|subcommand| translated(subcommand, &inner, locale))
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
