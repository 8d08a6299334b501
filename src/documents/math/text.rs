//! A parsed formula as plain Unicode. What TeX shows by position gets brackets, and only signs that
//! a terminal's font is likely to have are used.

use ratex_font::{get_math_symbol, get_text_symbol};
use ratex_parser::ParseNode as Node;
use ratex_parser::parse_node::{AtomFamily, Mode};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

const PLAIN: &str = "0123456789+-=()aehijkmnoprstuvx";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵉʰⁱʲᵏᵐⁿᵒᵖʳˢᵗᵘᵛˣ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₘₙₒₚᵣₛₜᵤᵥₓ";
/// Each sign of the first is written as that of the second.
const PLAINER: (&str, &str) = ("−∗⋅∣∥⋯∑∏⩽⩾∼∖ϵϕ", "-*·|‖…ΣΠ≤≥~\\εφ");
const DOUBLE_STRUCK: (&str, &str) = ("CHNPQRZ", "ℂℍℕℙℚℝℤ");
/// What `\not` gives. It belongs after the sign that it crosses out.
const SLASH: &str = "\u{338}";

/// Decides the spaces around a part, as in TeX.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Ordinary,
    /// Such as `log` or `2^N`, which must not run into the next letter.
    Word,
    Fraction,
    Binary,
    Relation,
    Open,
    Close,
    Punctuation,
    Space,
}

struct Part {
    class: Class,
    text: String,
}

/// `None` if it holds a picture or a diagram.
pub fn of(nodes: &[Node]) -> Option<String> {
    Some(joined(nodes, false)?.trim().to_owned())
}

/// A script `is_tight`: it has no spaces around its signs.
fn joined(nodes: &[Node], is_tight: bool) -> Option<String> {
    use Class::*;
    let mut parts = Vec::new();
    add_all(nodes, is_tight, &mut parts)?;
    let mut text = String::new();
    let mut before = Open;
    for (at, part) in parts.iter().enumerate() {
        let next = parts[at + 1..].iter().find(|next| next.class != Space).map(|next| next.class);
        let is_unary = matches!(before, Open | Binary | Relation | Punctuation) || next.is_none();
        let class = if part.class == Binary && is_unary { Ordinary } else { part.class };
        let is_spaced = match (before, class) {
            (_, Space) => next != Some(Close),
            (Open, _) | (_, Close | Punctuation) | (Relation, Relation) => false,
            (Binary | Relation, _) | (_, Binary | Relation) => !is_tight,
            (Punctuation, _) => !is_tight && !continues_number(&text, &parts[at..]),
            (Word, _) => class != Open,
            // The index of a root must not pass for a power.
            (_, Word) if part.text.starts_with(|c| RAISED.contains(c)) => true,
            (_, Word) => part.text.chars().take(2).all(|c| c.is_ascii_alphabetic()),
            _ => false,
        };
        if is_spaced && !text.ends_with([' ', '\n']) {
            text.push(' ');
        }
        let touches = matches!(before, Ordinary | Close | Fraction | Word)
            || matches!(next, Some(Ordinary | Open | Fraction | Word));
        if class == Fraction && touches {
            append(&mut text, &format!("({})", part.text));
        } else if part.text == "\n" {
            text.push('\n');
        } else {
            append(&mut text, &part.text);
        }
        before = if class == Space { before } else { class };
    }
    Some(text.replace(" · 10", "·10"))
}

/// Whether the comma at the end of `text` is one of those in 1,000,000.
fn continues_number(text: &str, rest: &[Part]) -> bool {
    let digits = rest.iter().take_while(|part| part.text.parse::<u8>().is_ok()).count();
    digits == 3 && text.trim_end_matches(',').ends_with(|c: char| c.is_ascii_digit())
}

/// Later rows start in the column of the first.
fn append(text: &mut String, rows: &str) {
    if rows.contains('\n') {
        let column = text.rsplit('\n').next().unwrap_or_default().width();
        *text += &rows.replace('\n', &format!("\n{}", " ".repeat(column)));
    } else {
        *text += rows;
    }
}

fn add_all(nodes: &[Node], is_tight: bool, parts: &mut Vec<Part>) -> Option<()> {
    for node in nodes {
        match node {
            Node::Styling { body, .. }
            | Node::Sizing { body, .. }
            | Node::Color { body, .. }
            | Node::MathChoice { text: body, .. }
            | Node::HtmlMathMl { mathml: body, .. } => add_all(body, is_tight, parts)?,
            _ => {
                let mut part = part(node, is_tight)?;
                if parts.pop_if(|last| last.text == SLASH).is_some() {
                    part =
                        Part { class: Class::Relation, text: (part.text + SLASH).nfc().collect() };
                }
                parts.extend((!part.text.is_empty() || part.class == Class::Space).then_some(part));
            }
        }
    }
    Some(())
}

fn part(node: &Node, is_tight: bool) -> Option<Part> {
    use Class::*;
    let all = |nodes: &[Node]| joined(nodes, is_tight);
    let one = |node: &Node| all(std::slice::from_ref(node));
    let (class, text) = match node {
        Node::Atom { family, text, mode, .. } => (class_of(*family), symbol(text, *mode)),
        Node::MathOrd { text, mode, .. }
        | Node::TextOrd { text, mode, .. }
        | Node::OpToken { text, mode, .. }
        | Node::AccentToken { text, mode, .. } => (Ordinary, symbol(text, *mode)),
        Node::SpacingNode { text, .. } if text.ends_with("break") => (Ordinary, String::new()),
        Node::Kern { dimension, .. } if dimension.number <= 0.0 => (Ordinary, String::new()),
        Node::SpacingNode { .. } | Node::Kern { .. } | Node::Phantom { .. } => {
            (Space, String::new())
        }
        Node::Cr { .. } => (Open, "\n".to_owned()),
        Node::OrdGroup { body, .. } if body.len() == 1 => {
            let inner = part(&body[0], is_tight);
            let is_fraction = inner.as_ref().is_some_and(|inner| inner.class == Fraction);
            (if is_fraction { Fraction } else { Ordinary }, inner?.text)
        }
        Node::OrdGroup { body, .. }
        | Node::Text { body, .. }
        | Node::HBox { body, .. }
        | Node::Pmb { body, .. }
        | Node::Html { body, .. }
        | Node::Href { body, .. }
        | Node::Styling { body, .. }
        | Node::Sizing { body, .. }
        | Node::Color { body, .. }
        | Node::MathChoice { text: body, .. }
        | Node::HtmlMathMl { mathml: body, .. } => (Ordinary, all(body)?),
        Node::Font { font, body, .. } if font == "mathbb" => {
            (Ordinary, one(body)?.chars().map(|c| swapped(c, DOUBLE_STRUCK).unwrap_or(c)).collect())
        }
        Node::Font { body, .. }
        | Node::Smash { body, .. }
        | Node::Lap { body, .. }
        | Node::RaiseBox { body, .. }
        | Node::VCenter { body, .. } => (Ordinary, one(body)?),
        Node::MClass { mclass, body, .. } => (class_named(mclass), all(body)?),
        Node::SupSub { base, sub, sup, .. } => return scripted(base, sub, sup, is_tight),
        Node::GenFrac { numer, denom, has_bar_line: true, .. } => {
            (Fraction, format!("{}/{}", bracketed(&one(numer)?), bracketed(&one(denom)?)))
        }
        Node::GenFrac { numer, denom, left_delim, .. } => {
            let name = if left_delim.as_deref() == Some("(") { "C" } else { "" };
            (Ordinary, format!("{name}({}, {})", one(numer)?, one(denom)?))
        }
        Node::Sqrt { body, index, .. } => {
            (Word, format!("{}√{}", script(index, '^', RAISED)?, bracketed(&one(body)?)))
        }
        Node::Op { symbol: true, name: Some(name), .. } => (Ordinary, symbol(name, Mode::Math)),
        Node::Op { body: Some(body), .. } | Node::OperatorName { body, .. } => (Word, all(body)?),
        Node::Op { name, .. } => (Word, name.as_deref()?.trim_start_matches('\\').to_owned()),
        Node::Accent { label, base, .. } | Node::AccentUnder { label, base, .. } => {
            (Ordinary, accented(label, &one(base)?))
        }
        Node::Overline { body, .. } => (Ordinary, accented("\\overline", &one(body)?)),
        Node::Underline { body, .. } => (Ordinary, accented("\\underline", &one(body)?)),
        Node::Enclose { label, body, .. } if label.contains("cancel") || label == "\\sout" => {
            (Ordinary, accented("\\cancel", &one(body)?))
        }
        Node::Enclose { body, .. } => (Ordinary, format!("[{}]", one(body)?)),
        Node::HorizBrace { base, .. } => (Ordinary, format!("({})", one(base)?)),
        Node::XArrow { label, body, .. } => {
            let head = |side, arrow| if label.to_lowercase().contains(side) { arrow } else { "-" };
            (Relation, format!("{}[{}]{}", head("left", "←"), one(body)?, head("right", "→")))
        }
        Node::DelimSizing { mclass, delim, .. } => (class_named(mclass), delimiter(delim)),
        Node::Middle { delim, .. } => (Relation, delimiter(delim)),
        Node::LeftRight { body, left, right, .. } => {
            let is_cases =
                left == "\\{" && right == "." && matches!(body[..], [Node::Array { .. }]);
            let mut text = if is_cases { "{ ".to_owned() } else { delimiter(left) };
            append(&mut text, &all(body)?);
            (Ordinary, text + &if is_cases { " }".to_owned() } else { delimiter(right) })
        }
        Node::Array { is_cd: Some(true), .. } => return None,
        Node::Array { body, col_separation_type, .. } => {
            (Ordinary, table(body, if col_separation_type.is_some() { " " } else { "  " })?)
        }
        Node::Tag { body, tag, .. } => (Ordinary, format!("{}  {}", all(body)?, all(tag)?)),
        Node::Verb { body: text, .. } | Node::Url { url: text, .. } => (Ordinary, text.clone()),
        Node::Rule { width, .. } if width.number > 0.0 => (Ordinary, "▬".to_owned()),
        Node::IncludeGraphics { .. } | Node::ProofTree { .. } => return None,
        _ => (Ordinary, String::new()),
    };
    Some(Part { class, text })
}

fn class_of(family: AtomFamily) -> Class {
    match family {
        AtomFamily::Bin => Class::Binary,
        AtomFamily::Rel => Class::Relation,
        AtomFamily::Open => Class::Open,
        AtomFamily::Close => Class::Close,
        AtomFamily::Punct => Class::Punctuation,
        AtomFamily::Inner => Class::Ordinary,
    }
}

fn class_named(name: &str) -> Class {
    match name {
        "mbin" => Class::Binary,
        "mrel" => Class::Relation,
        "mopen" => Class::Open,
        "mclose" => Class::Close,
        _ => Class::Ordinary,
    }
}

fn symbol(name: &str, mode: Mode) -> String {
    let known = if mode == Mode::Math { get_math_symbol(name) } else { get_text_symbol(name) };
    match known.and_then(|symbol| symbol.codepoint) {
        Some(sign) => swapped(sign, PLAINER).unwrap_or(sign).to_string(),
        None => name.to_owned(),
    }
}

fn delimiter(name: &str) -> String {
    if name == "." { String::new() } else { symbol(name, Mode::Math) }
}

fn swapped(sign: char, (from, to): (&str, &str)) -> Option<char> {
    to.chars().nth(from.chars().position(|known| known == sign)?)
}

type Child = Option<Box<Node>>;

fn scripted(base: &Child, sub: &Child, sup: &Child, is_tight: bool) -> Option<Part> {
    let Part { class, text } = match base {
        Some(base) => part(base, is_tight)?,
        None => Part { class: Class::Ordinary, text: String::new() },
    };
    let is_compound =
        class == Class::Fraction || matches!(base.as_deref(), Some(Node::Sqrt { .. }));
    let text = if is_compound { format!("({text})") } else { text };
    let scripts = script(sub, '_', LOWERED)? + &script(sup, '^', RAISED)?;
    let is_operator = matches!(base.as_deref(), Some(Node::Op { .. }));
    let class = match class {
        Class::Binary | Class::Relation => class,
        _ if is_operator || scripts.contains(['_', '^']) => Class::Word,
        Class::Fraction => Class::Ordinary,
        _ => class,
    };
    Some(Part { class, text: text + &scripts })
}

fn script(node: &Child, sign: char, alphabet: &str) -> Option<String> {
    let Some(node) = node else { return Some(String::new()) };
    let text = joined(std::slice::from_ref(node), true)?;
    let small: Option<String> = text.chars().map(|c| swapped(c, (PLAIN, alphabet))).collect();
    Some(match text.as_str() {
        "∘" if sign == '^' => "°".to_owned(),
        primes if primes.chars().all(|c| c == '′') => text,
        word if word.chars().all(char::is_alphanumeric) && word.is_ascii() => {
            small.unwrap_or_else(|| format!("{sign}{word}"))
        }
        _ => small.unwrap_or_else(|| format!("{sign}{}", bracketed(&text))),
    })
}

/// In brackets, unless it is one number, or one letter with its scripts.
fn bracketed(text: &str) -> String {
    let core = text.trim_end_matches(|c| RAISED.contains(c) || LOWERED.contains(c));
    let core = core.strip_prefix('√').unwrap_or(core);
    let is_single = core.chars().count() == 1 || core.chars().all(|c| c.is_ascii_digit());
    if is_single { text.to_owned() } else { format!("({text})") }
}

fn accented(label: &str, base: &str) -> String {
    let (mark, is_on_each) = match label {
        "\\overline" | "\\bar" => ('\u{305}', true),
        "\\underline" => ('\u{332}', true),
        "\\cancel" => ('\u{336}', true),
        "\\hat" | "\\widehat" | "\\^" => ('\u{302}', false),
        "\\tilde" | "\\widetilde" | "\\~" => ('\u{303}', false),
        "\\dot" | "\\." => ('\u{307}', false),
        "\\ddot" | "\\\"" => ('\u{308}', false),
        "\\acute" | "\\'" => ('\u{301}', false),
        "\\grave" | "\\`" => ('\u{300}', false),
        "\\overrightarrow" | "\\vec" => return format!("vec({base})"),
        _ => return format!("{}({base})", label.trim_start_matches('\\')),
    };
    if is_on_each || base.chars().count() == 1 {
        base.chars().flat_map(|c| [c, mark]).nfc().collect()
    } else {
        format!("{}({base})", label.trim_start_matches('\\'))
    }
}

fn table(rows: &[Vec<Node>], gap: &str) -> Option<String> {
    let row = |row: &Vec<Node>| row.iter().map(|cell| of(std::slice::from_ref(cell))).collect();
    let rows: Vec<Vec<String>> = rows.iter().map(row).collect::<Option<_>>()?;
    let mut widths = Vec::new();
    for row in &rows {
        widths.resize(widths.len().max(row.len()), 0);
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    let line = |row: &Vec<String>| {
        let padded =
            |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width());
        row.iter().zip(&widths).map(padded).collect::<Vec<_>>().join(gap).trim_end().to_owned()
    };
    Some(rows.iter().map(line).collect::<Vec<_>>().join("\n"))
}
