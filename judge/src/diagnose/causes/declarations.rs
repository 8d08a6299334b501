//! Guesses which variables a C or C++ source declares, and whether a function calls itself.

use super::tokens::{Token, closing, text_at};

/// Each scan is linear for each level of nesting, so a longer or deeper source is not read.
const MOST_TOKENS: usize = 50_000;
const DEEPEST: usize = 30;
#[rustfmt::skip]
const NOT_TYPES: [&str; 18] = [
    "return", "else", "do", "goto", "case", "delete", "throw", "new", "using", "typedef", "template",
    "struct", "class", "enum", "union", "namespace", "extern", "operator",
];

#[derive(Debug)]
pub struct Variable {
    /// The position of its type's first token.
    pub type_at: usize,
    /// The position of its name.
    pub at: usize,
    /// The position after its name and its sizes.
    pub after: usize,
    /// The position at which its block ends.
    pub scope_end: usize,
    pub is_global: bool,
}

impl Variable {
    pub fn has_initialiser(&self, tokens: &[Token]) -> bool {
        !matches!(text_at(tokens, self.after), "," | ";")
    }

    pub fn is_array(&self) -> bool {
        self.after > self.at + 1
    }
}

/// Those that have a statement of their own, outside any class. `tokens` has no directives.
pub fn variables(tokens: &[Token]) -> Vec<Variable> {
    let mut found = Vec::new();
    // For each open block, where it ends and whether it holds statements, as a class does not.
    let mut blocks: Vec<(usize, bool)> = Vec::new();
    let mut statement = 0;
    for (at, token) in tokens.iter().enumerate().filter(|_| tokens.len() <= MOST_TOKENS) {
        if at == statement && blocks.last().is_none_or(|block| block.1) {
            let scope_end = blocks.last().map_or(tokens.len(), |block| block.0);
            let is_global = blocks.is_empty();
            let variable =
                |(name, after)| Variable { type_at: at, at: name, after, scope_end, is_global };
            found.extend(declarators(tokens, at).unwrap_or_default().into_iter().map(variable));
        }
        match token.text {
            "{" if blocks.len() == DEEPEST => return Vec::new(),
            "{" => {
                let has = |words: &[&str]| {
                    tokens[statement..at].iter().any(|one| words.contains(&one.text))
                };
                let is_class = has(&["struct", "class", "union", "enum"]) && !has(&["("]);
                blocks.push((closing(tokens, at), !is_class));
            }
            "}" => drop(blocks.pop()),
            ";" => {}
            _ => continue,
        }
        statement = at + 1;
    }
    found
}

/// If a declaration starts here, the position of each name and of what follows its sizes.
fn declarators(tokens: &[Token], start: usize) -> Option<Vec<(usize, usize)>> {
    let mut at = first_name(tokens, start)?;
    let mut found = Vec::new();
    loop {
        let name = at;
        at += 1;
        while text_at(tokens, at) == "[" {
            at = closing(tokens, at) + 1;
        }
        found.push((name, at));
        // A function's body follows its parameters.
        if text_at(tokens, at) == "("
            && !matches!(text_at(tokens, closing(tokens, at) + 1), "," | ";")
        {
            return None;
        }
        while !matches!(tokens.get(at)?.text, "," | ";") {
            match tokens[at].nesting() {
                1 => at = closing(tokens, at) + 1,
                0 => at += 1,
                _ => return None,
            }
        }
        let is_last = tokens[at].text == ";";
        at += 1 + usize::from(text_at(tokens, at + 1) == "*");
        let goes_on = matches!(text_at(tokens, at + 1), "," | ";" | "=" | "[" | "(" | "{");
        if is_last || !goes_on || !tokens[at].is_name() {
            return Some(found);
        }
    }
}

/// The position of the name that follows a type.
fn first_name(tokens: &[Token], start: usize) -> Option<usize> {
    tokens.get(start).filter(|token| token.is_name())?;
    let mut angles = 0;
    for (at, token) in tokens.iter().enumerate().skip(start).take(100) {
        match token.text {
            "<" => angles += 1,
            ">" if angles > 0 => angles -= 1,
            ">>" if angles > 1 => angles -= 2,
            ";" | "{" | "}" => return None,
            _ if angles > 0 => {}
            "::" | "*" => {}
            word if NOT_TYPES.contains(&word) || !token.is_name() => return None,
            _ if matches!(text_at(tokens, at + 1), "," | ";" | "=" | "[" | "(" | "{") => {
                return (at > start && tokens[at - 1].text != "::").then_some(at);
            }
            _ => {}
        }
    }
    None
}

/// Whether a function or a lambda names itself, or its first parameter `self`, in a call.
pub fn has_recursion(tokens: &[Token]) -> bool {
    let is_call = |at: usize, name: &str| tokens[at].text == name && text_at(tokens, at + 1) == "(";
    let calls_itself = |at: usize| {
        let name = tokens[at].text;
        let mut open = at + 1;
        if text_at(tokens, open) == "=" && text_at(tokens, open + 1) == "[" {
            open = closing(tokens, open + 1) + 1;
        } else if at == 0
            || !(tokens[at - 1].is_name() || matches!(tokens[at - 1].text, ">" | ">>" | "*" | "&"))
        {
            return false;
        }
        if text_at(tokens, open) != "(" || ["if", "for", "while", "switch"].contains(&name) {
            return false;
        }
        let after = closing(tokens, open) + 1;
        let body = (after..after + 8).find(|&at| matches!(text_at(tokens, at), "{" | ";"));
        body.filter(|&body| tokens[body].text == "{").is_some_and(|body| {
            (body..closing(tokens, body)).any(|at| is_call(at, name) || is_call(at, "self"))
        })
    };
    tokens.len() <= MOST_TOKENS
        && (0..tokens.len()).any(|at| tokens[at].is_name() && calls_itself(at))
}

#[cfg(test)]
mod tests {
    use super::super::tokens::of_code;
    use super::*;

    const SOURCE: &str = "#define N 5\nusing namespace std; typedef long long ll;\n\
        struct P { int member; int f() { int inner; return member; } };\n\
        vector<pair<int,int>> adj[N]; int tin[N][2], *p, total = f(1, 2);\n\
        int g(int x) { return x; }\n\
        int main() { std::vector<int> v(3), w; cin >> a >> b; a = 1, b = 2; g(a); if (a < b) c = d > e; }";

    #[test]
    fn only_variables_are_taken_for_variables() {
        let tokens = of_code(SOURCE.as_bytes());
        let names: Vec<_> = variables(&tokens).iter().map(|one| tokens[one.at].text).collect();
        assert_eq!(names, ["inner", "adj", "tin", "p", "total", "v", "w"]);
    }

    #[test]
    fn recursion_is_a_call_within_the_body() {
        for (source, is_recursive) in [
            (SOURCE, false),
            ("int f(int n) { return n ? f(n - 1) : 0; }", true),
            ("auto go = [&](auto self, int n) -> void { self(self, n); };", true),
            ("function<void(int)> go = [&](int n) { go(n); };", true),
            ("int main() { if (a) {} else if (b) { if (c) {} } }", false),
        ] {
            assert_eq!(has_recursion(&of_code(source.as_bytes())), is_recursive, "{source}");
        }
    }

    #[test]
    fn a_source_may_start_and_end_anywhere() {
        let parts = (0..SOURCE.len()).flat_map(|at| [&SOURCE[..at], &SOURCE[at..]]);
        for tokens in parts.map(|part| of_code(part.as_bytes())) {
            assert!(variables(&tokens).iter().all(|one| tokens[one.at].is_name()));
            assert!(!has_recursion(&tokens));
        }
    }
}
