//! Operators that do not do what they seem to, such as `a ^ s < a`. The compiler's warning gives the
//! line, and the program is built again as it was probably meant.

use super::experiment::{self, Fix, note_at};
use super::tokens::{self, Edit, Token, closing, text_at};
use crate::diagnose::explainer::Explainer;
use crate::engine::run::Executable;
use crate::model::{Result, msg};

/// Each costs a build.
const MOST_TRIED: usize = 2;
const COMPARISONS: [&str; 6] = ["<", ">", "<=", ">=", "==", "!="];
const SUMS: [&str; 2] = ["+", "-"];
/// What may stand between the names, numbers and brackets of an operand of `<<`.
const IN_PRODUCT: [&str; 8] = ["*", "/", "%", ".", "->", "::", "~", "!"];
/// What else may, in an operand of `&`, `|` or `^`.
const IN_BITS: [&str; 9] = ["+", "-", "<<", ">>", "&", "|", "^", "++", "--"];

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    /// `a & 1 == 0`
    Comparison,
    /// `if (a = b)`
    Assignment,
    /// `1 << n - 1`
    Shift,
}

/// `checked` has the compiler's warnings in its log.
pub fn fixes(explainer: &Explainer, checked: &Executable) -> Result<Vec<Fix>> {
    let mut warned: Vec<_> = experiment::warnings(checked)
        .filter_map(|(line, words)| Some((slip_in(words)?, line)))
        .collect();
    warned.sort_unstable();
    warned.dedup();
    let source = experiment::source_text(explainer)?;
    let tokens = tokens::all(&source);
    let correct = |&(slip, line): &(Slip, usize)| {
        let on_line: Vec<_> = tokens.iter().filter(|token| token.line == line).copied().collect();
        Some((slip, line, correction(&source, &on_line, slip)?))
    };
    let mut fixes = Vec::new();
    for (slip, line, (edits, meant)) in warned.iter().filter_map(correct).take(MOST_TRIED) {
        let Some(program) = experiment::build(explainer, &edits, &[])? else { continue };
        let note = note_at(explainer, line, |file, code| match slip {
            Slip::Assignment => msg!("assignment-as-test", file, line, code, meant),
            Slip::Comparison => msg!("precedence", file, line, code, meant, first = "comparison"),
            Slip::Shift => msg!("precedence", file, line, code, meant, first = "sum"),
        });
        fixes.push(Fix { program, note, may_be_meant: slip != Slip::Comparison });
    }
    Ok(fixes)
}

/// In GCC's words, then in Clang's.
fn slip_in(warning: &str) -> Option<Slip> {
    let has = |signs: [&str; 2]| signs.iter().any(|sign| warning.contains(sign));
    if has(["around comparison in operand of", "will be evaluated first [-Wparentheses"]) {
        Some(Slip::Comparison)
    } else if has(["assignment used as truth value", "result of an assignment as a condition"]) {
        Some(Slip::Assignment)
    } else {
        has(["inside ‘<<’", "-Wshift-op-parentheses"]).then_some(Slip::Shift)
    }
}

/// The edits for one line, and the first expression that they change, as it then reads.
fn correction(source: &[u8], line: &[Token], slip: Slip) -> Option<(Vec<Edit>, String)> {
    let mut edits = Vec::new();
    let mut meant = None;
    let mut at = 0;
    while at < line.len() {
        let found = match slip {
            Slip::Assignment => as_comparison(line, at),
            _ => in_brackets(line, at, slip),
        };
        let Some((own, first, last)) = found else {
            at += 1;
            continue;
        };
        meant.get_or_insert_with(|| {
            let text = tokens::edited(&source[..line[last].end()], &own);
            String::from_utf8_lossy(&text[line[first].start..]).into_owned()
        });
        edits.extend(own);
        at = last + 1;
    }
    Some((edits, meant?))
}

/// Edits, with the positions of the first and the last token of the whole expression.
type Corrected = (Vec<Edit>, usize, usize);

fn as_comparison(line: &[Token], at: usize) -> Option<Corrected> {
    if !matches!(line[at].text, "if" | "while") || text_at(line, at + 1) != "(" {
        return None;
    }
    let last = closing(line, at + 1);
    let mut depth = 0;
    let sign = line[at + 1..last].iter().find(|token| {
        depth += token.nesting();
        depth == 1 && token.text == "="
    })?;
    Some((vec![sign.followed_by("=")], at, last))
}

/// Brackets the operator at `at` with its operands, if one of those has a tighter operator beside it.
fn in_brackets(line: &[Token], at: usize, slip: Slip) -> Option<Corrected> {
    let before = line[..at].last()?;
    let (is_suspect, tighter, within): (_, &[&str], &[&str]) = match slip {
        // With any other left side, such as `l + r << 1`, the order is nearly always meant.
        Slip::Shift => {
            let is_one = before.text.trim_end_matches(['u', 'U', 'l', 'L']) == "1";
            (line[at].text == "<<" && is_one, &SUMS, &[])
        }
        _ => {
            let is_binary = is_value(before) || matches!(before.text, ")" | "]");
            (matches!(line[at].text, "&" | "|" | "^") && is_binary, &COMPARISONS, &IN_BITS)
        }
    };
    if !is_suspect {
        return None;
    }
    let to_left = |at: usize| at - operand_length(line[..at].iter().rev(), -1, within);
    let to_right = |at: usize| at + operand_length(line[at + 1..].iter(), 1, within);
    let (first, last) = (to_left(at), to_right(at));
    let is_tighter = |at: usize| tighter.contains(&text_at(line, at));
    let edits = vec![line[first].preceded_by("("), line[last].followed_by(")")];
    match (first > 0 && is_tighter(first - 1), is_tighter(last + 1)) {
        (true, false) => Some((edits, to_left(first - 1), last)),
        (false, true) => Some((edits, first, to_right(last + 1))),
        // `a == 1 & b == 2` means what it says.
        _ => None,
    }
}

fn is_value(token: &Token) -> bool {
    let is_word = token.text.starts_with(|c: char| c.is_alphanumeric() || matches!(c, '_' | '\''));
    is_word && !matches!(token.text, "return" | "else" | "and" | "or" | "if" | "while" | "for")
}

/// How many tokens, read rightwards (1) or leftwards (-1), make one operand.
fn operand_length<'a>(
    tokens: impl Iterator<Item = &'a Token<'a>>,
    direction: isize,
    within: &[&str],
) -> usize {
    let mut depth = 0;
    let belongs = |token: &&Token| {
        depth += token.nesting() * direction;
        let is_bracket = token.nesting() != 0 && !matches!(token.text, "{" | "}");
        let joins = IN_PRODUCT.contains(&token.text) || within.contains(&token.text);
        depth >= 0
            && (is_bracket || is_value(token) || joins || (depth > 0 && token.nesting() == 0))
    };
    tokens.take_while(belongs).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expression_is_rewritten_as_it_was_probably_meant() {
        for (slip, line, meant) in [
            (Slip::Comparison, "for(;i<=k;) if(a[i]^s<a[i]){", Some("(a[i]^s)<a[i]")),
            (Slip::Comparison, "if (ok && m >> f(i, 2) & 1 == 0)", Some("(m >> f(i, 2) & 1) == 0")),
            (Slip::Comparison, "return 0 != a ^ b ^ c.d;", Some("0 != (a ^ b ^ c.d)")),
            (Slip::Comparison, "if (a == 1 & b == 2)", None),
            (Slip::Comparison, "if ((a & 1) == 0 && &b < p)", None),
            (Slip::Shift, "int all = 1LL << n - 1;", Some("(1LL << n) - 1")),
            (Slip::Shift, "int m = l + r << 1;", None),
            (Slip::Assignment, "if (a[i = 1] = b) c = 1;", Some("if (a[i = 1] == b)")),
        ] {
            let corrected = correction(line.as_bytes(), &tokens::all(line.as_bytes()), slip);
            assert_eq!(corrected.as_ref().map(|(_, meant)| meant.as_str()), meant, "{line}");
            for part in (0..line.len()).flat_map(|at| [&line[..at], &line[at..]]) {
                let edits = correction(part.as_bytes(), &tokens::all(part.as_bytes()), slip);
                assert!(edits.is_none_or(|(edits, _)| !edits.is_empty()));
            }
        }
    }
}
