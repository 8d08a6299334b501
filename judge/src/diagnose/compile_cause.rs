//! Says in plain words why a C or C++ source does not compile, for the commonest errors whose
//! message hides the cause. Only the first error counts, since later ones may follow from it.

use super::causes::{declarations, is_c_family, place_in, tokens};
use super::compile_errors;
use crate::model::problem::GRADERS;
use crate::model::{Diagnosis, Locale, Message, Source, msg, text};

const KIND: &str = "compile-cause";
#[rustfmt::skip]
const WINDOWS_HEADERS: [&str; 10] = [
    "conio.h", "windows.h", "dos.h", "io.h", "direct.h", "process.h", "tchar.h", "intrin.h",
    "stdafx.h", "pch.h",
];
#[rustfmt::skip]
const WINDOWS_NAMES: [(&str, &str); 8] = [
    ("__int64", "long long"), ("scanf_s", "scanf"), ("printf_s", "printf"), ("gets_s", "fgets"),
    ("_getchar_nolock", "getchar"), ("itoa", "sprintf"), ("stricmp", "strcasecmp"),
    ("strcmpi", "strcasecmp"),
];

/// Its message is the cause on one line, and then what to write.
pub fn read(source: &Source, log: &str, locale: Locale) -> Option<Diagnosis> {
    if !is_c_family(&source.language) {
        return None;
    }
    let log = log.replace(['‘', '’', '`'], "'");
    let note = |message: Message| Diagnosis::with_text(KIND, message.text(locale));
    if let Some(error) = compile_errors::read(source, &log).into_iter().next() {
        let Diagnosis { message, file, line, column, .. } = error;
        return Some(Diagnosis { file, line, column, ..note(of_error(source, &message, &log)?) });
    }
    let (message, line) = of_whole_program(source, &log)?;
    Some(match line {
        Some(line) => place_in(source, line).given_to(note(message)),
        None => note(message),
    })
}

fn of_error(source: &Source, error: &str, log: &str) -> Option<Message> {
    let quoted: Vec<_> = error.split('\'').skip(1).step_by(2).collect();
    let first = quoted.first().copied().unwrap_or_default();
    let missing = error.strip_suffix(": No such file or directory");
    if let Some(header) = missing.or(error.ends_with("' file not found").then_some(first)) {
        let is_windows = WINDOWS_HEADERS.contains(&header.to_lowercase().as_str());
        return is_windows.then(|| msg!("windows-header", header));
    } else if error.starts_with("no match for 'operator") {
        return of_operator(source, &first["operator".len()..], error);
    } else if error.contains("deleted function 'std::unordered_") || error.contains("std::hash<") {
        let is_unhashed =
            log.contains("std::__hash_enum<") || log.contains("std::hash<_Tp>::hash()");
        let key = error.split_once("_Key = ").or(error.split_once("_Value = "))?.1;
        return is_unhashed
            .then(|| msg!("no-hash", name = plain_type(key.split(';').next().unwrap_or(key))));
    } else if error.starts_with("no matching function for call to 'm") {
        let (name, _) = first.split_once('(').filter(|(name, _)| matches!(*name, "min" | "max"))?;
        let types = log.split_once("deduced conflicting types for parameter 'const _Tp' (")?.1;
        let mut types = types.lines().next()?.split('\'').skip(1).step_by(2).map(plain_type);
        return Some(msg!("mixed-types", name, one = types.next()?, other = types.next()?));
    } else if error.ends_with("redeclared as different kind of entity")
        || (error.starts_with("reference to '") && error.ends_with("is ambiguous"))
    {
        let name = first.split('[').next()?.split_whitespace().next_back()?;
        let is_librarys = |line: &str| line.starts_with('/') && line.contains(": note: ");
        let is_taken =
            log.lines().skip_while(|line| !line.contains(error)).take(30).any(is_librarys);
        return is_taken.then(|| msg!("name-taken", name));
    }
    let is_unknown = error.contains("was not declared")
        || error.contains("does not name a type")
        || error.contains("unknown type name");
    windows_name(first).filter(|_| is_unknown)
}

fn windows_name(name: &str) -> Option<Message> {
    let (name, meant) = WINDOWS_NAMES.iter().find(|(known, _)| *known == name)?;
    Some(msg!("windows-name", name, meant))
}

fn of_operator(source: &Source, operator: &str, error: &str) -> Option<Message> {
    let (left, right) = error.split_once("(operand types are ")?.1.split_once(" and '")?;
    let name = plain_type(right.split('\'').next()?);
    let is_stream = |kind: &str| left.contains(&format!("basic_{kind}<"));
    match operator {
        "<" | ">" | "=="
            if plain_type(left.split('\'').nth(1)?) == name && !name.contains("iterator") =>
        {
            let own = own_struct(source, &name)?;
            let code = tokens::of_code(&source.text);
            let takes_own =
                |head: &[tokens::Token]| head[3..].iter().any(|token| token.text == own);
            let is_defined = code.windows(6).any(|head| {
                head[0].text == "operator" && head[1].text == operator && takes_own(head)
            });
            // A pair compares its parts with `<`, whatever it is asked.
            let is_direct = own == name || operator != ">";
            let state = if is_defined { "unfit" } else { "absent" };
            is_direct.then(|| msg!("no-comparison", name = own, operator, state))
        }
        "-" if name.contains("_List_") || name.contains("_Rb_tree_") => Some(msg!("no-positions")),
        "<<" if is_stream("istream") => Some(msg!("arrows-reversed", stream = "cin", meant = ">>")),
        ">>" if is_stream("ostream") => {
            Some(msg!("arrows-reversed", stream = "cout", meant = "<<"))
        }
        "<<" | ">>" if is_stream("ostream") || is_stream("istream") => {
            let containers = ["vector<", "pair<", "set<", "map<", "array<", "deque<", "tuple<"];
            let is_compound = containers.iter().any(|start| name.starts_with(start))
                || own_struct(source, &name).is_some_and(|own| own == name);
            is_compound.then(|| msg!("no-stream-operator", name, operator))
        }
        _ => None,
    }
}

/// The one struct or class of the source's own that a type is, or holds.
fn own_struct(source: &Source, name: &str) -> Option<String> {
    let code = tokens::of_code(&source.text);
    let declared = code.windows(2).filter(|pair| matches!(pair[0].text, "struct" | "class"));
    let is_in_type = |own: &&str| {
        name.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == *own)
    };
    let own: Vec<_> = declared.map(|pair| pair[1].text).filter(is_in_type).collect();
    own.first().filter(|first| own.iter().all(|other| other == *first)).map(|own| (*own).to_owned())
}

/// A type as a student would write it.
fn plain_type(name: &str) -> String {
    let name =
        name.trim_start_matches("const ").replace("std::__cxx11::basic_string<char>", "string");
    let name = name.replace("std::", "").replace("long int", "long").replace(" >", ">");
    text::shortened(
        &name.replace("long unsigned int", "size_t").replace("long size_t", "unsigned long long"),
        60,
    )
}

/// An error of the assembler or the linker, which names no line, with the line if it can be told.
fn of_whole_program(source: &Source, log: &str) -> Option<(Message, Option<usize>)> {
    let code = tokens::of_code(&source.text);
    let line_of = |name: &str| {
        let call = code.windows(2).find(|pair| pair[0].text == name && pair[1].text == "(");
        call.map(|pair| pair[0].line)
    };
    if log.contains("File size limit exceeded") {
        let mut filled = declarations::variables(&code);
        filled.retain(|one| one.is_array() && one.has_initialiser(&code) && one.is_global);
        // A table that is written out, such as the four directions, is not the large one.
        filled.retain(|one| {
            let size = code[one.at + 2].text;
            size != "]"
                && !(one.after == one.at + 4 && size.parse().is_ok_and(|size: u32| size < 1000))
        });
        let line = filled.first().filter(|_| filled.len() == 1).map(|one| code[one.at].line);
        return Some((msg!("huge-array"), line));
    } else if log.contains("multiple definition of 'main'") {
        return Some((msg!("main-doubled"), Some(line_of("main")?)));
    }
    let (before, rest) =
        log.lines().find_map(|line| line.split_once("undefined reference to '"))?;
    let function = rest.strip_suffix('\'')?;
    let name = function.split('(').next()?;
    if name == "main" {
        return Some((msg!("main-missing"), None));
    } else if let Some(message) = windows_name(name) {
        return Some((message, line_of(name)));
    }
    let is_graders = GRADERS.iter().any(|stem| before.contains(&format!("{stem}.c")))
        && !before.contains(&format!("{}:", source.name));
    is_graders.then(|| (msg!("function-missing", function = plain_type(function)), line_of(name)))
}
