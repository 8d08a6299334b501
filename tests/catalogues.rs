//! The message catalogues agree with each other, with the sources and with the command line.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

use common::{Desk, Ran, repository};

/// The English files, the Greek files and the sources of the judge, then of the application.
const CRATES: [[&str; 3]; 2] = [
    ["judge/locales/en", "judge/locales/el", "judge/src"],
    ["locales/en", "locales/el", "src web/src"],
];

/// Describes a command or an argument. Its English is a doc comment, so only Greek has these.
const DESCRIPTION: &str = "about-";

type Names = BTreeSet<String>;

#[derive(Debug, Default, PartialEq)]
struct Parts {
    variables: Names,
    messages: Names,
    /// Each selector's keys, except those of plural forms, which differ between languages.
    keys: Names,
}

struct Call {
    file: PathBuf,
    id: String,
    variables: Names,
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Fails on a syntax error, and on an id that is defined twice.
fn catalogue(path: &str) -> BTreeMap<String, Parts> {
    let mut messages = BTreeMap::new();
    for file in files(repository(path).as_ref()) {
        let source = fs::read_to_string(&file).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let (id, mut parts) = (message.id.name, Parts::default());
                parts.add_pattern(&message.value.expect(id));
                assert!(messages.insert(id.to_owned(), parts).is_none(), "{file:?}: {id} again");
            }
        }
    }
    messages
}

impl Parts {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add_inline(selector);
                    for variant in variants {
                        let (VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key }) = variant.key;
                        if !["one", "1", "other"].contains(&key) {
                            self.keys.insert(key.to_owned());
                        }
                        self.add_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => self.messages.insert(id.name.into()),
            InlineExpression::StringLiteral { .. } => false,
            other => panic!("these tests cannot follow {other:?}"),
        };
    }
}

/// The message `id`, and every message that it includes.
fn included<'a>(catalogue: &'a BTreeMap<String, Parts>, id: &'a str) -> Vec<&'a str> {
    let parts = catalogue.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
    parts.messages.iter().flat_map(|inner| included(catalogue, inner)).chain([id]).collect()
}

/// Every `msg!` and `say!` whose id is written out, and every `t` of the web page.
fn calls(sources: &str) -> Vec<Call> {
    let mut calls = Vec::new();
    for file in sources.split(' ').flat_map(|folder| files(repository(folder).as_ref())) {
        let source = || fs::read_to_string(&file).unwrap();
        match file.extension().and_then(|extension| extension.to_str()) {
            Some("rs") => find_calls(source().parse().unwrap(), &file, &mut calls),
            Some("ts" | "tsx") => calls.extend(page_calls(&source(), &file)),
            _ => {}
        }
    }
    calls
}

/// `t("id")`, or `t("id", { name, other: value })`.
fn page_calls(source: &str, file: &Path) -> Vec<Call> {
    let call = |(at, _): (usize, &str)| {
        let (id, rest) = source[at + 2..].trim_start().strip_prefix('"')?.split_once('"')?;
        let (mut depth, mut outermost) = (0, String::new());
        for c in rest.chars() {
            depth += i32::from("({[".contains(c)) - i32::from(")}]".contains(c));
            match depth {
                -1 => break,
                1 if c != '{' => outermost.push(c),
                _ => {}
            }
        }
        let names = outermost.split(',').filter_map(|field| field.split(':').next());
        let variables = names.map(|name| name.trim().to_owned()).collect();
        Some(Call { file: file.to_owned(), id: id.to_owned(), variables })
    };
    let is_whole_name = |(at, _): &(usize, &str)| !source[..*at].ends_with(char::is_alphanumeric);
    source.match_indices("t(").filter(is_whole_name).filter_map(call).collect()
}

fn find_calls(stream: TokenStream, file: &Path, calls: &mut Vec<Call>) {
    let tokens: Vec<_> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
            && (name == "msg" || name == "say")
            && bang.as_char() == '!'
        {
            let words: Vec<_> = group.stream().into_iter().map(|word| word.to_string()).collect();
            let arguments = words
                .split(|word| word == ",")
                .skip_while(|part| !part.iter().any(|word| word.starts_with('"')));
            let named = arguments
                .skip(1)
                .filter(|part| part.len() == 1 || part.get(1).is_some_and(|word| word == "="));
            calls.extend(words.iter().find(|word| word.starts_with('"')).map(|id| Call {
                file: file.to_owned(),
                id: id.trim_matches('"').to_owned(),
                variables: named.map(|part| part[0].clone()).collect(),
            }));
        }
        find_calls(group.stream(), file, calls);
    }
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn greek_has_the_ids_variables_and_selector_keys_of_english() {
    for [english, greek, _] in CRATES {
        let (english, greek) = (catalogue(english), catalogue(greek));
        let translated = greek.keys().filter(|id| !id.starts_with(DESCRIPTION));
        let ids: BTreeSet<_> = english.keys().chain(translated).collect();
        assert_none(ids.into_iter().filter_map(|id| {
            let (english, greek) = (english.get(id), greek.get(id));
            (english != greek).then(|| format!("{id}: English {english:?}, Greek {greek:?}"))
        }));
    }
}

#[test]
fn every_call_names_a_message_and_gives_its_variables() {
    for [english, _, sources] in CRATES {
        let english = catalogue(english);
        assert_none(calls(sources).iter().flat_map(|Call { file, id, variables }| {
            let needed = included(&english, id).into_iter().flat_map(|id| &english[id].variables);
            let missing = needed.filter(|name| !variables.contains(*name));
            missing.map(move |name| format!("{file:?}: {id} needs ${name}"))
        }));
    }
}

#[test]
fn every_message_is_used() {
    for [english, _, sources] in CRATES {
        let (english, calls) = (catalogue(english), calls(sources));
        let used: Vec<_> = calls.iter().flat_map(|call| included(&english, &call.id)).collect();
        assert_none(english.keys().filter(|id| !used.contains(&id.as_str())).cloned());
    }
}

fn is_greek(text: &str) -> bool {
    text.contains(|letter| ('α'..='ω').contains(&letter))
}

/// Each command, argument and flag that a help page lists, with its description.
fn entries(page: &str) -> BTreeMap<String, String> {
    let mut entries: Vec<(String, String)> = Vec::new();
    let lists = page.lines().skip_while(|line| !line.ends_with(':'));
    for line in lists.filter(|line| line.starts_with("  ")) {
        let text = line.trim_start();
        if line.len() - text.len() <= 6 {
            let (name, description) = text.split_once("  ").unwrap_or((text, ""));
            entries.push((name.to_owned(), description.trim().to_owned()));
        } else if let Some((_, description)) = entries.last_mut() {
            *description = format!("{description} {text}").trim().to_owned();
        }
    }
    entries.into_iter().collect()
}

#[test]
fn every_command_and_argument_has_its_own_greek_help() {
    let desk = Desk::new();
    let page = |command: &str, lang| {
        let words: Vec<_> = command.split_whitespace().chain(["-h", "--lang", lang]).collect();
        desk.agon(&words).exits(0).stdout
    };
    let mut commands = vec![String::new()];
    let is_command = |name: &String| name.starts_with(char::is_alphabetic) && name != "help";
    commands.extend(entries(&page("", "en")).into_keys().filter(is_command));
    assert!(commands.iter().any(|command| command == "submit"));
    let (mut faults, mut meanings) = (Vec::new(), BTreeMap::new());
    for command in &commands {
        let (english_page, greek_page) = (page(command, "en"), page(command, "el"));
        let lines = english_page.lines().chain(greek_page.lines());
        let wide = lines.filter(|line| line.chars().count() > 80);
        faults.extend(wide.map(|line| format!("{command}: too wide: {line}")));
        let prose = greek_page.lines().filter(|line| line.starts_with(char::is_uppercase));
        faults
            .extend(prose.filter(|line| !is_greek(line)).map(|line| format!("{command}: {line}")));
        let (english, greek) = (entries(&english_page), entries(&greek_page));
        assert!(english.keys().eq(greek.keys()), "{english_page}{greek_page}");
        for ((name, english), greek) in english.into_iter().zip(greek.into_values()) {
            if !is_greek(&greek) || greek.contains("[default") {
                faults.push(format!("{command} {name}: no Greek for “{english}”"));
            } else if !name.ends_with("--help")
                && *meanings.entry(greek).or_insert(english.clone()) != english
            {
                faults.push(format!("{command} {name}: a shared description is not “{english}”"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn help_follows_the_locale_unless_a_language_is_named() {
    let desk = Desk::new();
    let in_greece = |args: &[&str]| Ran::of(desk.command(args).env("LC_ALL", "el_GR.UTF-8"), "");
    in_greece(&["help", "listen"])
        .exits(0)
        .says("Χρήση: agon listen")
        .says("[προεπιλογή: problems]");
    in_greece(&["--help"]).exits(0).says("Εντολές:");
    in_greece(&[]).exits(2).says("δες όλες τις εντολές");
    in_greece(&["--version"]).exits(0).says(env!("CARGO_PKG_VERSION"));
    assert!(!is_greek(&in_greece(&["--help", "--lang=en"]).exits(0).stdout));
    let page = in_greece(&["submit", "--help"]).exits(0).stdout;
    assert!(page.rfind("<PROBLEM>") < page.rfind("  [FILE]"), "{page}");
}

#[test]
fn mistakes_on_the_command_line_are_explained_in_both_languages() {
    let desk = Desk::new();
    for (line, english, greek) in [
        ("--json", "no command", "δεν δόθηκε εντολή"),
        ("sumbit", "Did you mean “submit”?", "Μήπως εννοείς «submit»;"),
        ("run", "not given: <FILE>", "δώσεις και: <FILE>"),
        ("submit sum a.c --al", "Did you mean “--all”?", "περιττό όρισμα «--al»"),
        ("submit sum a.c --all --all", "more than once", "μόνο μία φορά"),
        ("test a.c --checker c.c --tolerance 0.1", "cannot be used with", "δεν συνδυάζεται"),
        ("run a.c --time-limit 2", "“2” is not a time", "το «2» δεν είναι χρόνος"),
        ("run a.c --memory-limit 99GiB", "from 1 B to 64 GiB", "από 1 B έως 64 GiB"),
        ("run a.c --time-limit", "needs a value", "θέλει τιμή"),
        ("list -j 0", "from 1 to 64", "από 1 έως 64"),
        ("list -j many", "whole number", "Δώσε ακέραιο"),
        ("list --sandbox tight", "are: auto, namespaces", "από: auto, namespaces"),
        ("\x1b]0;title", "“␛]0;title”", "«␛]0;title»"),
    ] {
        for (lang, text) in [("en", english), ("el", greek)] {
            let words: Vec<_> = line.split_whitespace().chain(["--lang", lang]).collect();
            desk.agon(&words).exits(2).says(text);
        }
    }
    let document = desk.agon(&["run", "--json"]).exits(2).json();
    assert!(document["error"].as_str().unwrap().contains("<FILE>"));
}

#[test]
fn help_groups_the_commands_for_students_and_for_coaches() {
    let desk = Desk::new();
    for (lang, titles) in [
        ("en", ["For students", "For coaches", "For everyone"]),
        ("el", ["Για μαθητές", "Για προπονητές", "Για όλους"]),
    ] {
        let page = desk.agon(&["--help", "--lang", lang]).exits(0).stdout;
        let members = [["list", "serve"], ["new", "grade"], ["doctor", "help"]];
        for (title, commands) in titles.into_iter().zip(members) {
            let group = page.split("\n\n").find(|group| group.contains(title)).expect(title);
            for command in commands {
                assert!(group.contains(&format!("\n  {command} ")), "{command}:\n{page}");
            }
        }
        assert!(!page.contains("precompile"), "{page}");
    }
}
