//! A formula for another judge's LaTeX, which has `amsmath` and `amssymb`. It is passed on only if
//! each of its commands is known to exist there, and to be harmless.

use std::iter::Peekable;
use std::str::Chars;

use ratex_font::get_math_symbol;

/// Beside the symbols.
const COMMANDS: &str = r"
    text textrm textbf textit texttt textsf textnormal emph mbox hbox operatorname mathrm mathbf
    mathit mathtt mathsf mathcal mathbb mathfrak boldsymbol pmb rm bf it tt sf cal
    frac dfrac tfrac cfrac binom dbinom tbinom over choose atop sqrt substack
    overline underline widehat widetilde overrightarrow overleftarrow overbrace underbrace
    overset underset stackrel xrightarrow xleftarrow boxed phantom hphantom vphantom
    left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr bigm
    displaystyle textstyle scriptstyle scriptscriptstyle limits nolimits hline nonumber
    mathbin mathrel mathop mathord mathopen mathclose mathpunct
    min max log lg ln exp gcd det dim deg arg inf sup lim liminf limsup Pr ker hom
    sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh bmod pmod mod pod
    not ne neq notin iff implies impliedby colon dots cdots vdots dotsb dotsc
    quad qquad enspace thinspace hspace , ; : ! \ > ";
const ENVIRONMENTS: &str =
    "cases matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix array aligned gathered";
/// Symbols that only KaTeX has.
const UNKNOWN: &str = "omicron varvdots oiint oiiint origof imageof mathsterling minuso ngeqslant \
                       lBrace rBrace llbracket rrbracket";
#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 18] = [
    ("lt", "<"), ("gt", ">"), ("R", r"\mathbb{R}"), ("N", r"\mathbb{N}"), ("Z", r"\mathbb{Z}"),
    ("bm", r"\boldsymbol"), ("mathscr", r"\mathcal"), ("degree", r"^\circ"), ("coloneqq", ":="),
    ("argmax", r"\operatorname*{arg\,max}"), ("argmin", r"\operatorname*{arg\,min}"),
    ("infin", r"\infty"), ("empty", r"\emptyset"), ("lang", r"\langle"), ("rang", r"\rangle"),
    ("lparen", "("), ("rparen", ")"), ("newline", r"\\"),
];
/// The commands for what people type as Unicode.
const TYPED: &str = "leq geq neq approx equiv cdot times div pm oplus otimes ldots to gets \
    Rightarrow Leftrightarrow sum prod lfloor rfloor lceil rceil in cup cap subset subseteq emptyset \
    infty land lor neg forall exists ell alpha beta gamma delta varepsilon zeta eta theta iota kappa \
    lambda mu nu xi pi rho sigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi \
    Sigma Phi Psi Omega";

fn is_among(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|known| known == name)
}

/// The command that gives a letter or sign outside ASCII.
pub fn command_for(sign: char) -> Option<&'static str> {
    let sign_of = |name| match name {
        "neq" => Some('≠'),
        _ => get_math_symbol(&format!("\\{name}"))?.codepoint,
    };
    let sign = if sign == '·' { '⋅' } else { sign };
    TYPED.split_whitespace().find(|name| sign_of(name) == Some(sign))
}

/// Whether LaTeX has a command of this name for formulas.
pub fn is_command(name: &str) -> bool {
    let is_symbol = || get_math_symbol(&format!("\\{name}")).is_some();
    is_among(COMMANDS, name) || (is_symbol() && !is_among(UNKNOWN, name))
}

/// `None` if it cannot be passed on.
pub fn portable(formula: &str) -> Option<String> {
    super::parse(formula).ok()?;
    let mut tex = String::new();
    let mut depth = 0usize;
    // The depth outside the `\text` that is open.
    let mut text_from = None;
    let mut chars = formula.trim().chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\\' => {
                let name = command_name(&mut chars);
                if name.starts_with("text") && name != "textstyle" || name.ends_with("box") {
                    text_from = text_from.or(Some(depth));
                }
                // LaTeX ends a row only between the cells of an environment.
                let is_enclosed =
                    depth > 0 || tex.matches("\\left").count() > tex.matches("\\right").count();
                if name == "\\"
                    && is_enclosed
                    && !tex.contains("\\begin")
                    && !tex.contains("\\substack")
                {
                    return None;
                }
                tex += &command(&name, &mut chars)?;
                continue;
            }
            // TeX reads `^^5c` as a backslash.
            '^' if chars.peek() == Some(&'^') => return None,
            '%' => {
                chars.find(|c| *c == '\n');
                continue;
            }
            '#' => return None,
            '{' => depth += 1,
            '}' => {
                depth = depth.checked_sub(1)?;
                text_from = text_from.filter(|outside| *outside < depth);
            }
            _ => {}
        }
        if c.is_control() {
            tex.push(' ');
        } else if c.is_ascii() || text_from.is_some() {
            tex.push(c);
        } else {
            tex += &command_for(c).map_or(format!("\\text{{{c}}}"), |name| format!("\\{name} "));
        }
    }
    let has_loose_rows =
        tex.contains("\\\\") && !tex.contains("\\begin") && !tex.contains("\\substack");
    Some(if has_loose_rows { format!("\\begin{{gathered}}{tex}\\end{{gathered}}") } else { tex })
}

/// What follows a backslash: letters, or else one sign.
fn command_name(chars: &mut Peekable<Chars>) -> String {
    let mut name: String =
        std::iter::from_fn(|| chars.next_if(char::is_ascii_alphabetic)).collect();
    if name.is_empty() {
        name.extend(chars.next().map(|c| if c.is_whitespace() { ' ' } else { c }));
    }
    name
}

fn command(name: &str, chars: &mut Peekable<Chars>) -> Option<String> {
    if matches!(name, "begin" | "end") {
        chars.next_if_eq(&'{')?;
        let given: String = chars.take_while(|c| *c != '}').collect();
        // These three would start a display of their own.
        let environment = match given.trim_end_matches('*') {
            "align" | "split" => "aligned",
            "gather" | "equation" => "gathered",
            "dcases" => "cases",
            _ => &given,
        };
        return is_among(ENVIRONMENTS, environment).then(|| format!("\\{name}{{{environment}}}"));
    }
    let spelling = SPELLINGS.iter().find(|(ours, _)| *ours == name);
    let spelling = spelling.map(|(_, theirs)| (*theirs).to_owned());
    spelling.or_else(|| is_command(name).then(|| format!("\\{name}")))
}

#[cfg(test)]
mod tests {
    use super::portable;

    #[test]
    fn ordinary_formulas_pass_unchanged() {
        for formula in [
            r"\binom{N}{2} \not= \mathcal{O}(\lvert x \rvert) \gets \displaystyle \mathbb{Z}",
            r"\begin{cases} 1 & \text{αν } n \\ \$2\ 50\% \end{cases}",
        ] {
            assert_eq!(portable(formula).as_deref(), Some(formula));
        }
    }

    #[test]
    fn what_only_katex_reads_is_spelt_for_latex() {
        let tex = portable("\\begin{align*} x &\\lt \\R ≤ β % why\n\\end{align*}").unwrap();
        assert_eq!(tex, r"\begin{aligned} x &< \mathbb{R} \leq  \beta  \end{aligned}");
    }

    #[test]
    fn nothing_that_acts_is_passed_on() {
        for formula in [r"\def\a{1}\a", r"\TextOrMath{\input x}{1}", "^^5cinput", r"\verb|x|"] {
            assert_eq!(portable(formula), None, "{formula}");
        }
    }
}
