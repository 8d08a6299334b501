//! Turns the TeX that statements use into plain Unicode.

use std::iter::Peekable;
use std::str::Chars;

/// A space at which a line may not break.
pub const GLUE: &str = "\u{a0}";

const MAX_DEPTH: usize = 32;
const PLAIN: &str = "0123456789+-−=()aehijkmnoprstuvx";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵉʰⁱʲᵏᵐⁿᵒᵖʳˢᵗᵘᵛˣ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₘₙₒₚᵣₛₜᵤᵥₓ";

#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    ("le", "≤"), ("leq", "≤"), ("ge", "≥"), ("geq", "≥"), ("ne", "≠"), ("neq", "≠"), ("lt", "<"),
    ("gt", ">"), ("approx", "≈"), ("equiv", "≡"), ("cdot", "·"), ("times", "×"), ("pm", "±"),
    ("oplus", "⊕"), ("otimes", "⊗"), ("dots", "…"), ("ldots", "…"), ("cdots", "…"), ("to", "→"),
    ("rightarrow", "→"), ("Rightarrow", "⇒"), ("iff", "⇔"), ("sum", "Σ"), ("prod", "Π"),
    ("bmod", "mod"), ("lfloor", "⌊"), ("rfloor", "⌋"), ("lceil", "⌈"), ("rceil", "⌉"), ("in", "∈"),
    ("notin", "∉"), ("cup", "∪"), ("cap", "∩"), ("subseteq", "⊆"), ("emptyset", "∅"), ("infty", "∞"),
    ("mid", "|"), ("ast", "*"), ("left", ""), ("right", ""), ("quad", "  "), ("qquad", "    "),
    (",", " "), (";", " "), (":", " "), ("!", ""), ("\\", " "), ("alpha", "α"), ("beta", "β"),
    ("gamma", "γ"), ("delta", "δ"), ("epsilon", "ε"), ("varepsilon", "ε"), ("zeta", "ζ"), ("eta", "η"),
    ("theta", "θ"), ("kappa", "κ"), ("lambda", "λ"), ("mu", "μ"), ("nu", "ν"), ("xi", "ξ"), ("pi", "π"),
    ("rho", "ρ"), ("sigma", "σ"), ("tau", "τ"), ("phi", "φ"), ("varphi", "φ"), ("chi", "χ"),
    ("psi", "ψ"), ("omega", "ω"), ("ell", "ℓ"), ("Gamma", "Γ"), ("Delta", "Δ"), ("Theta", "Θ"),
    ("Sigma", "Σ"), ("Phi", "Φ"), ("Omega", "Ω"),
];

pub fn render(tex: &str) -> String {
    let mut chars = tex.trim().chars().peekable();
    let mut text = String::new();
    while chars.peek().is_some() {
        text += &atom(&mut chars, 0);
    }
    text.replace(" · 10", "·10")
        .replace("⌊ ", "⌊")
        .replace(" ⌋", "⌋")
        .replace("⌈ ", "⌈")
        .replace(" ⌉", "⌉")
}

/// Keeps a short formula on one line.
pub fn unbreakable(text: &str) -> String {
    if text.chars().count() <= 30 { text.replace(' ', GLUE) } else { text.to_owned() }
}

/// The letter or sign that a command gives.
pub fn symbol(command: &str) -> Option<&'static str> {
    SYMBOLS.iter().find(|(known, _)| *known == command).map(|(_, symbol)| *symbol)
}

/// The command that gives a letter or sign outside ASCII.
pub fn command_for(sign: char) -> Option<&'static str> {
    let is_it = |symbol: &str| !sign.is_ascii() && symbol.chars().eq([sign]);
    // The last of several, so that a capital sigma is not a sum.
    SYMBOLS.iter().rev().find(|(_, symbol)| is_it(symbol)).map(|(command, _)| *command)
}

/// One character, command or braced group.
fn atom(chars: &mut Peekable<Chars>, depth: usize) -> String {
    match chars.next() {
        Some(c) if depth > MAX_DEPTH => c.to_string(),
        Some('{') => {
            let mut group = String::new();
            while chars.next_if_eq(&'}').is_none() && chars.peek().is_some() {
                group += &atom(chars, depth + 1);
            }
            group
        }
        Some('^') => script(&argument(chars, depth), '^', RAISED),
        Some('_') => script(&argument(chars, depth), '_', LOWERED),
        Some('\\') => command(chars, depth),
        Some('~' | '\n') => " ".to_owned(),
        other => other.into_iter().collect(),
    }
}

fn argument(chars: &mut Peekable<Chars>, depth: usize) -> String {
    while chars.next_if_eq(&' ').is_some() {}
    atom(chars, depth + 1)
}

/// What follows a backslash: letters, or else one sign.
pub fn command_name(chars: &mut Peekable<Chars>) -> String {
    let mut name: String =
        std::iter::from_fn(|| chars.next_if(char::is_ascii_alphabetic)).collect();
    if name.is_empty() {
        name.extend(chars.next());
    }
    name
}

fn command(chars: &mut Peekable<Chars>, depth: usize) -> String {
    let name = command_name(chars);
    match name.as_str() {
        "text" | "operatorname" | "mathrm" | "mathbf" | "mathit" | "texttt" | "mathtt" => {
            argument(chars, depth)
        }
        "frac" => {
            format!("{}/{}", bracketed(&argument(chars, depth)), bracketed(&argument(chars, depth)))
        }
        "sqrt" => format!("√{}", bracketed(&argument(chars, depth))),
        "pmod" => format!("(mod {})", argument(chars, depth)),
        _ => symbol(&name).map_or(name, str::to_owned),
    }
}

fn script(text: &str, sign: char, alphabet: &str) -> String {
    let small = |c: char| alphabet.chars().nth(PLAIN.chars().position(|plain| plain == c)?);
    let converted: Option<String> = text.chars().filter(|c| *c != ' ').map(small).collect();
    converted.unwrap_or_else(|| format!("{sign}{}", bracketed(text)))
}

fn bracketed(text: &str) -> String {
    if text.chars().all(char::is_alphanumeric) { text.to_owned() } else { format!("({text})") }
}

#[cfg(test)]
mod tests {
    use super::render;

    #[test]
    fn usual_maths_becomes_readable() {
        assert_eq!(render(r"1 \le a_{n-1} \le 2 \cdot 10^{5}"), "1 ≤ aₙ₋₁ ≤ 2·10⁵");
        assert_eq!(render(r"\operatorname{mex}\{0, \dots\} \oplus 2^{2^b}"), "mex{0, …} ⊕ 2^(2^b)");
        assert_eq!(render(r"\lfloor \frac{1 + \sqrt 5}{2} \rfloor"), "⌊(1 + √5)/2⌋");
        assert!(render(&"{^".repeat(100_000)).len() > 1000);
    }
}
