//! Finds the loops and functions of a source, from its brackets or its indentation.
//!
//! It does not parse the language. A block that it misses is only left unnamed.

use std::ops::RangeInclusive;

const LOOPS: [&str; 4] = ["for", "while", "do", "loop"];
const NOT_FUNCTIONS: [&str; 12] = [
    "if",
    "else",
    "switch",
    "match",
    "try",
    "catch",
    "struct",
    "class",
    "impl",
    "enum",
    "union",
    "namespace",
];
/// Finding where each loop ends takes time that is quadratic in how deeply they nest.
const MOST_BLOCKS: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub is_loop: bool,
    pub lines: RangeInclusive<usize>,
}

#[derive(Default)]
pub struct Outline {
    pub blocks: Vec<Block>,
    /// With their lines. Comments, quoted text and directives are left out.
    tokens: Vec<(usize, String)>,
    /// Each macro's name, and the tokens after it.
    macros: Vec<(String, Vec<String>)>,
}

impl Outline {
    pub fn of(text: &str, is_python: bool) -> Self {
        let mut outline = Self::default();
        let lines: Vec<_> = text.lines().collect();
        let mut directive: Vec<String> = Vec::new();
        let mut directive_end = 0;
        for (line, token) in super::tokens::of(text, is_python) {
            if token == "#" && line > directive_end {
                outline.add_macro(std::mem::take(&mut directive));
                let continued = lines[line - 1..].iter().take_while(|text| text.ends_with('\\'));
                directive_end = line + continued.count();
            }
            if line <= directive_end {
                directive.push(token.to_owned());
            } else {
                outline.tokens.push((line, token.to_owned()));
            }
        }
        outline.add_macro(directive);
        outline.blocks =
            if is_python { outline.by_indentation(&lines) } else { outline.by_brackets() };
        outline
    }

    fn add_macro(&mut self, directive: Vec<String>) {
        if let [_, define, name, rest @ ..] = &directive[..]
            && define == "define"
        {
            self.macros.push((name.clone(), rest.to_vec()));
        }
    }

    /// Whether a line has one of these words, itself or in a macro that it uses.
    pub fn mentions(&self, line: usize, words: &[&str]) -> bool {
        let from = self.tokens.partition_point(|(number, _)| *number < line);
        let mut tokens = self.tokens[from..].iter().take_while(|(number, _)| *number == line);
        tokens.any(|(_, token)| self.stands_for(token, words))
    }

    fn stands_for(&self, token: &str, words: &[&str]) -> bool {
        let is_word = |token: &str| words.contains(&token);
        let has_word = |token: &str| self.expansion(token).any(is_word);
        is_word(token) || has_word(token) || self.expansion(token).any(has_word)
    }

    fn expansion<'o>(&'o self, token: &'o str) -> impl Iterator<Item = &'o str> {
        let definitions = self.macros.iter().filter(move |(name, _)| name == token);
        definitions.flat_map(|(_, tokens)| tokens).map(String::as_str)
    }

    /// The innermost function that holds a line.
    pub fn function_at(&self, line: usize) -> Option<&Block> {
        let holding = self.blocks.iter().filter(|one| !one.is_loop && one.lines.contains(&line));
        holding.min_by_key(|block| block.lines.end() - block.lines.start())
    }

    fn by_indentation(&self, lines: &[&str]) -> Vec<Block> {
        // Each statement's indentation, first word and lines.
        let mut statements: Vec<(usize, &str, usize, usize)> = Vec::new();
        let mut depth = 0;
        for (line, token) in &self.tokens {
            match statements.last_mut() {
                Some((.., last)) if depth > 0 || last == line => *last = *line,
                _ => {
                    let text = lines[line - 1];
                    statements.push((text.len() - text.trim_start().len(), token, *line, *line));
                }
            }
            depth += nesting(token);
        }
        let block = |(at, &(indent, word, first, last)): (usize, &(usize, &str, usize, usize))| {
            let is_loop = ["for", "while"].contains(&word);
            let body = statements[at + 1..].iter().take_while(|inner| inner.0 > indent);
            let lines = || first..=body.last().map_or(last, |inner| inner.3);
            (is_loop || word == "def").then(|| Block { is_loop, lines: lines() })
        };
        statements.iter().enumerate().filter_map(block).take(MOST_BLOCKS).collect()
    }

    fn by_brackets(&self) -> Vec<Block> {
        let block = |at: usize| {
            let token = self.token(at);
            let ends_do = token == "while" && at > 0 && self.token(at - 1) == "}" && {
                self.token(self.closing(at + 1) + 1) == ";"
            };
            let (is_loop, first, last) = match token {
                "{" => (false, self.function_start(at)?, self.closing(at)),
                _ if self.starts_loop(at) && !ends_do => (true, at, self.statement_end(at)),
                _ => return None,
            };
            Some(Block { is_loop, lines: self.tokens[first].0..=self.tokens.get(last)?.0 })
        };
        (0..self.tokens.len()).filter_map(block).take(MOST_BLOCKS).collect()
    }

    fn token(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |(_, token)| token)
    }

    fn starts_loop(&self, at: usize) -> bool {
        // As in `impl Ord for Edge`.
        let is_of_impl =
            || self.tokens[self.header_start(at)..at].iter().any(|one| one.1 == "impl");
        let is_macro = self.token(at + 1) == "(" && self.stands_for(self.token(at), &["for"]);
        (LOOPS.contains(&self.token(at)) || is_macro) && !is_of_impl()
    }

    /// Where the text starts that leads up to this token, within its statement or its argument.
    fn header_start(&self, at: usize) -> usize {
        let mut depth = 0;
        let is_before = |&before: &usize| {
            let token = self.token(before);
            let ends_statement = depth == 0 && matches!(token, ";" | "}");
            depth += nesting(token);
            ends_statement || depth > 0
        };
        (at.saturating_sub(200)..at)
            .rev()
            .find(is_before)
            .map_or(at.saturating_sub(200), |at| at + 1)
    }

    /// If this brace opens a function's body, where the function starts.
    fn function_start(&self, brace: usize) -> Option<usize> {
        let start = self.header_start(brace);
        let parameters = (start..brace).find(|&at| self.token(at) == "(")?;
        let is_named = (start..parameters).any(|at| self.token(at) == "fn");
        let is_template = self.token(start) == "template";
        let is_other = |at: usize| {
            let token = self.token(at);
            self.starts_loop(at) || (NOT_FUNCTIONS.contains(&token) && !is_template)
        };
        (is_named || !(start..brace).any(is_other)).then_some(start)
    }

    /// The bracket that closes this one, or the token itself if it opens nothing.
    fn closing(&self, open: usize) -> usize {
        let mut depth = 0;
        let closes = |&at: &usize| {
            depth += nesting(self.token(at));
            depth <= 0
        };
        (open..self.tokens.len()).find(closes).unwrap_or(self.tokens.len())
    }

    fn statement_end(&self, mut at: usize) -> usize {
        let mut open_ifs = 0;
        while at < self.tokens.len() {
            let token = self.token(at);
            open_ifs += usize::from(token == "if");
            at = self.closing(at);
            if matches!(token, ";" | "{") {
                if open_ifs == 0 || self.token(at + 1) != "else" {
                    break;
                }
                open_ifs -= 1;
            }
            at += 1;
        }
        at
    }
}

fn nesting(token: &str) -> i32 {
    i32::from(matches!(token, "(" | "[" | "{")) - i32::from(matches!(token, ")" | "]" | "}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blocks(text: &str, is_python: bool) -> String {
        let shown = |Block { is_loop, lines }: &Block| {
            format!("{} {lines:?}", if *is_loop { "loop" } else { "function" })
        };
        Outline::of(text, is_python).blocks.iter().map(shown).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn loops_are_found_without_braces_and_behind_macros() {
        let text = "#define rep(i, n) \\\n for (int i = 0; i < n; i++)\nint f(int n)\n{\n\
                    rep(i, n) // for {\n if (i) puts(\"}\");\n else n += '{';\n\
                    if (n) { do {\n} while (n--); }\n}";
        assert_eq!(blocks(text, false), "function 3..=10, loop 5..=7, loop 8..=9");
        let rust = "impl<'a> A for B<'a> {\nfn f(&'a self) {\nfor i in 0..9 {\n}\n}\n}";
        assert_eq!(blocks(rust, false), "function 2..=5, loop 3..=4");
    }

    #[test]
    fn pythons_blocks_go_by_indentation_outside_brackets_and_quotes() {
        let text =
            "def f():\n  for x in [\n1]:\n    '''\nwhile\n'''\n# no\n    y = 7 // 2\n  z\nf()";
        assert_eq!(blocks(text, true), "function 1..=9, loop 2..=8");
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Default::default()
        })]
        #[test]
        fn any_text_has_blocks_within_its_lines(
            text in "(for|while|def|if|else|#define|[(){};'\"\\\\/*# \r\nα]){0,40}",
            is_python: bool,
        ) {
            for Block { lines, .. } in Outline::of(&text, is_python).blocks {
                assert!(!lines.is_empty() && *lines.end() <= text.lines().count());
            }
        }
    }
}
