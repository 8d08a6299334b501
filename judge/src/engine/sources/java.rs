//! Finds what a Java file must be called, and which class to run.

use std::collections::HashMap;

/// Of classes within classes, and of a class's ancestors.
const MAX_DEPTH: usize = 8;

#[derive(Debug, PartialEq)]
pub struct Classes {
    /// The public top-level class, or else the first one.
    pub file_stem: String,
    /// The binary name of the class with `main`, with its package.
    pub main: String,
}

/// A class that could be started.
struct Start<'s> {
    /// From the top-level class inwards.
    names: Vec<&'s str>,
    takes_strings: bool,
    is_static: bool,
}

/// `saved_as` is the stem of the file that the student wrote, where that is known.
pub fn classes(source: &str, saved_as: &str) -> Classes {
    let tokens = tokens(source);
    let mut package = String::new();
    // One entry for each open brace: the class that it opened, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let mut declared = None;
    let mut is_public = false;
    let mut public = None;
    let mut top_level = Vec::new();
    let mut parents = HashMap::new();
    let mut starts = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        let ahead = |by: usize| tokens.get(at + by).copied().unwrap_or_default();
        match token {
            "package" if at == 0 => {
                let name = tokens[1..].iter().copied().take_while(|token| *token != ";");
                package = name.chain(["."]).collect();
            }
            "public" if scopes.is_empty() => is_public = true,
            "class" | "interface" | "enum" | "record"
                if ahead(1).starts_with(is_word) && (at == 0 || tokens[at - 1] != ".") =>
            {
                declared = Some(ahead(1));
                if scopes.is_empty() {
                    top_level.push(ahead(1));
                    public = public.or(declared.filter(|_| std::mem::take(&mut is_public)));
                    parents.extend((ahead(2) == "extends").then(|| (ahead(1), ahead(3))));
                }
            }
            "void"
                if ahead(1) == "main"
                    && ahead(2) == "("
                    && (1..=MAX_DEPTH).contains(&scopes.len()) =>
            {
                let mut parameters = (3..10).map(ahead).take_while(|token| *token != ")");
                let before = tokens[..at].iter().rev().take(5);
                let mut modifiers = before.take_while(|token| token.starts_with(is_word));
                let takes_strings = parameters.any(|token| token == "String");
                let is_static = modifiers.any(|token| *token == "static");
                let names = scopes.iter().copied().collect::<Option<Vec<_>>>();
                starts.extend(names.map(|names| Start { names, takes_strings, is_static }));
            }
            "{" => scopes.push(declared.take()),
            "}" => drop(scopes.pop()),
            ";" => declared = None,
            _ => {}
        }
    }
    // The names by which judges start a program, in the order in which they are tried.
    let expected = [public.unwrap_or_default(), "Main", saved_as, "Solution"];
    for heir in expected {
        let ancestors: Vec<_> =
            std::iter::successors(parents.get(heir), |parent| parents.get(**parent))
                .take(MAX_DEPTH)
                .collect();
        let inherited =
            starts.iter().find(|start| ancestors.iter().any(|parent| start.names == [**parent]));
        starts.extend(inherited.map(|start| Start { names: vec![heir], ..*start }));
    }
    // A helper may be called `main` too. Among equals, the first in the file wins.
    let rank = |start: &&Start| {
        (start.takes_strings, start.is_static, expected.map(|name| start.names == [name]))
    };
    let main = starts.iter().rev().max_by_key(rank).map(|start| start.names.join("$"));
    let named = public.or(top_level.first().copied());
    let file_stem = named.filter(|name| name.len() <= 200).unwrap_or("Main").to_owned();
    let package = package.trim_start_matches(|c| !is_word(c));
    Classes { main: format!("{package}{}", main.as_ref().unwrap_or(&file_stem)), file_stem }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and single marks, without comments and literals.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = skipped.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, first != '/');
        } else {
            let length = if is_word(first) {
                rest.find(|c| !is_word(c)).unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            tokens.push(&rest[..length]);
            rest = &rest[length..];
        }
        rest = rest.trim_start();
    }
    tokens
}

fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    while !chars.as_str().starts_with(close) {
        match chars.next() {
            None => return "",
            Some('\\') if has_escapes => drop(chars.next()),
            Some(_) => {}
        }
    }
    &chars.as_str()[close.len()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(source: &str) -> (String, String) {
        let Classes { file_stem, main } = classes(source, "Saved");
        (file_stem, main)
    }

    #[test]
    fn comments_and_literals_name_no_class() {
        let source = r#"// public class A
            /* public class B { */ class Helper { char c = '{'; String s = "\" public class C"; Object o = Helper.class; }
            public final class Nim { public static void main(String[] a) {} }"#;
        assert_eq!(names(source), ("Nim".into(), "Nim".into()));
    }

    #[test]
    fn main_may_be_in_a_package_or_another_class() {
        let source = "package a.b; public class Fast {} class Run { static class In { public static void main(String... x) {} } }";
        assert_eq!(names(source), ("Fast".into(), "a.b.Run$In".into()));
        assert_eq!(names("\"unclosed"), ("Main".into(), "Main".into()));
    }

    #[test]
    fn a_helper_called_main_is_not_the_start() {
        let source = "class Solver { void main() {} }
            class Run { public static void main(final java.lang.String[] a) {} }";
        assert_eq!(names(source).1, "Run");
    }

    #[test]
    fn of_several_starts_the_one_that_a_judge_would_run_wins() {
        let main = "{ public static void main(String[] a) {} }";
        for (classes, wanted) in [
            (["class Gen", "class Main", "class Saved"], "Main"),
            (["class Gen", "class Solution", "class Saved"], "Saved"),
            (["class Gen", "class Solution", "class Brute"], "Solution"),
            (["class Main", "public class Nim", "class Saved"], "Nim"),
            (["class First", "class Second", "class Third"], "First"),
            (["class Gen", "class Base", "class Main extends Base {} class Brute"], "Main"),
        ] {
            let source = classes.map(|class| format!("{class} {main}")).concat();
            assert_eq!(names(&source).1, wanted, "{source}");
        }
    }
}
