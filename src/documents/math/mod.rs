//! Formulas. RaTeX parses the TeX that KaTeX knows, so a formula means the same in the browser, in
//! a terminal and on paper.

pub mod latex;
mod text;

use ratex_parser::ParseNode;

/// A space at which a line may not break.
pub const GLUE: &str = "\u{a0}";
/// In bytes.
const LONGEST: usize = 5000;

/// Why a formula cannot be shown.
#[derive(Debug, Default)]
pub struct Unreadable {
    /// The command or sign at which it goes wrong. It is empty if that is not known.
    pub at: String,
}

pub fn parse(tex: &str) -> Result<Vec<ParseNode>, Unreadable> {
    if tex.len() > LONGEST {
        return Err(Unreadable::default());
    }
    ratex_parser::parse(tex).map_err(|error| {
        let at = error.loc.and_then(|place| tex.get(place.start..place.end));
        Unreadable { at: at.unwrap_or_default().trim().to_owned() }
    })
}

/// As plain Unicode, with a line for each row.
pub fn as_lines(tex: &str) -> Result<String, Unreadable> {
    text::of(&parse(tex)?).ok_or_else(Unreadable::default)
}

/// On one line. A formula that cannot be read stays as it was typed.
pub fn render(tex: &str) -> String {
    match as_lines(tex) {
        Ok(text) => text.lines().map(str::trim).collect::<Vec<_>>().join("; "),
        Err(_) => format!("${}$", tex.replace('\n', " ")),
    }
}

/// Keeps a short formula on one line.
pub fn unbreakable(text: &str) -> String {
    if text.chars().count() <= 30 { text.replace(' ', GLUE) } else { text.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::{as_lines, parse, render};

    #[test]
    fn the_maths_of_contests_becomes_readable() {
        for (tex, text) in [
            (r"1 \le a_{n-1} \le 2 \cdot 10^{5}", "1 ≤ aₙ₋₁ ≤ 2·10⁵"),
            (r"\operatorname{mex}\{0, \dots\} \oplus 2^{2^b}", "mex{0, …} ⊕ 2^(2^b)"),
            (r"\lfloor \frac{1 + \sqrt 5}{2} \rfloor", "⌊(1 + √5)/2⌋"),
            (r"\binom{N}{2} + {n \choose k}", "C(N, 2) + C(n, k)"),
            (r"\mathcal{O}(N\log N)", "O(N log N)"),
            (r"x \in \mathbb{Z}, \lvert x \rvert \not= -1", "x ∈ ℤ, |x| ≠ -1"),
            (r"a \gets b \bmod 7 \pmod{p}", "a ← b mod 7 (mod p)"),
            (r"\displaystyle\sum_{i=1}^{n} a_i", "Σᵢ₌₁ⁿ aᵢ"),
            (r"\frac{1}{2n} + \frac12 x + \frac{a}{b}^2", "1/(2n) + (1/2)x + (a/b)²"),
            (r"2^N x + 90^\circ + f'(x)", "2^N x + 90° + f′(x)"),
            (r"1\,000\,000 + 1{,}000 + 200,000 + (1,2)", "1 000 000 + 1,000 + 200,000 + (1, 2)"),
            (r"\begin{cases} 1 & \text{αν } n=0 \\ 0 \end{cases}", "{ 1  αν n = 0; 0 }"),
            (r"\$5 \ne 50\%", "$5 ≠ 50%"),
            (r"\nosuch{x}", r"$\nosuch{x}$"),
        ] {
            assert_eq!(render(tex), text, "{tex}");
        }
    }

    #[test]
    fn rows_stand_under_each_other() {
        let matrix = as_lines(r"A = \begin{bmatrix} 1 & 20 \\ 30 & 4 \end{bmatrix}").unwrap();
        assert_eq!(matrix, "A = [1   20\n     30  4]");
    }

    #[test]
    fn a_fault_is_placed_and_depth_is_bounded() {
        assert_eq!(parse(r"1 \lee n").unwrap_err().at, r"\lee");
        for deep in ["{^".repeat(2000), "{".repeat(2000), r"\def\a{\a\a}\a".to_owned()] {
            assert!(parse(&deep).is_err());
        }
    }
}
