//! Turns the TeX that statements use into Markdown. Maths is kept as it is.

use unicode_normalization::UnicodeNormalization;

use super::cursor::Cursor;
use super::macros::{self, VERBATIM};
use super::markdown::{block, heading, marked};
use super::{Converted, Images, markdown as md};

const MAX_DEPTH: usize = 32;

#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    ("ldots", "…"), ("dots", "…"), ("textellipsis", "…"), ("par", "\n\n"), ("newline", "\\\n"),
    ("linebreak", "\\\n"), (" ", " "), ("\n", " "), (",", " "), (";", " "), ("quad", " "), ("qquad", " "),
    ("textbackslash", "\\\\"), ("textasciitilde", "~"), ("textasciicircum", "^"), ("textless", "\\<"),
    ("textgreater", "\\>"), ("textbar", "\\|"), ("textunderscore", "\\_"), ("textendash", "–"),
    ("textemdash", "—"), ("textquotesingle", "'"), ("textquotedbl", "\""), ("LaTeX", "LaTeX"),
    ("TeX", "TeX"), ("ss", "ß"), ("o", "ø"), ("O", "Ø"), ("aa", "å"), ("AA", "Å"), ("ae", "æ"), ("l", "ł"),
    ("i", "i"), ("copyright", "©"), ("euro", "€"), ("pounds", "£"), ("textdegree", "°"),
    ("InputFile", "\n\n## Input\n\n"), ("OutputFile", "\n\n## Output\n\n"), ("Note", "\n\n## Note\n\n"),
    ("Notes", "\n\n## Notes\n\n"), ("Interaction", "\n\n## Interaction\n\n"), ("Scoring", "\n\n## Scoring\n\n"),
];
#[rustfmt::skip]
const ACCENTS: &[(&str, char)] = &[
    ("'", '\u{301}'), ("`", '\u{300}'), ("^", '\u{302}'), ("~", '\u{303}'), ("\"", '\u{308}'),
    ("=", '\u{304}'), (".", '\u{307}'), ("c", '\u{327}'), ("v", '\u{30c}'), ("H", '\u{30b}'), ("u", '\u{306}'),
];
/// Layout, by the number of arguments that go with it.
const DROPPED: [&str; 3] = [
    "bye noindent indent center centering raggedright raggedleft hline toprule midrule bottomrule newpage clearpage \
     pagebreak smallskip medskip bigskip hfill vfill tiny scriptsize footnotesize small normalsize large Large \
     LARGE huge Huge rm sf sc normalfont nextsample remainingsamples maketitle protect relax - / @ ! Example \
     Examples underline uline sout textsc textrm textsf textnormal text mbox fbox centerline textwidth \
     linewidth textlatin textgreek en gr pause problemyamlname problemtitle",
    "vspace hspace label ref cline usepackage documentclass pagestyle thispagestyle color textcolor scalebox \
     raisebox parbox selectlanguage captionsetup graphicspath usetikzlibrary lhead chead rhead lfoot \
     cfoot rfoot",
    "setlength setcounter addtolength multicolumn multirow resizebox exmp exmpfile rule",
];

struct Converter<'a> {
    images: Images<'a>,
    result: Converted,
    depth: usize,
    in_code: bool,
}

pub fn to_markdown(tex: &str, images: Images) -> Converted {
    let plain_title = tex.lines().find_map(|line| line.trim().strip_prefix("%% plainproblemname:"));
    let mut converter =
        Converter { images, result: Converted::default(), depth: 0, in_code: false };
    let markdown = md::tidy(&converter.text(&macros::expanded(macros::without_comments(tex))));
    let title = plain_title.map(|title| title.trim().to_owned()).or(converter.result.title);
    Converted { markdown, title: title.filter(|title| !title.is_empty()), ..converter.result }
}

impl Converter<'_> {
    fn text(&mut self, tex: &str) -> String {
        if self.depth == MAX_DEPTH {
            return md::escaped(tex);
        }
        self.depth += 1;
        let mut cursor = Cursor(tex);
        let mut out = String::new();
        #[rustfmt::skip]
        let ligatures = [("---", "—"), ("--", "–"), ("``", "“"), ("''", "”"), ("<<", "«"), (">>", "»"), ("`", "‘")];
        while !cursor.0.is_empty() {
            if let Some((_, glyph)) =
                ligatures.iter().find(|(tex, _)| !self.in_code && cursor.eat(tex))
            {
                out += glyph;
                continue;
            }
            let piece = match cursor.character() {
                "\\" => self.command(&mut cursor),
                "{" => self.text(cursor.until("}")),
                "}" => continue,
                "$" if cursor.eat("$") => display(cursor.until("$$")),
                "$" => inline(cursor.until("$")),
                "~" => "\u{a0}".to_owned(),
                " " | "\t" => " ".to_owned(),
                other => md::escaped(other),
            };
            // Indented lines would be code, and a hard break has its own line end.
            let is_needless = (piece == " " && out.ends_with([' ', '\n']))
                || (piece == "\n" && out.ends_with("\\\n"));
            out += if is_needless { "" } else { &piece };
        }
        self.depth -= 1;
        out
    }

    fn code(&mut self, tex: &str) -> String {
        let was = std::mem::replace(&mut self.in_code, true);
        let inner = self.text(tex);
        self.in_code = was;
        if tex.replace("\\$", "").contains('$') {
            inner
        } else {
            md::code(md::plain(&inner).trim())
        }
    }

    fn set_title(&mut self, tex: &str) {
        self.result.title = Some(md::plain(&md::one_line(&self.text(tex))));
    }

    fn command(&mut self, cursor: &mut Cursor) -> String {
        let name = cursor.command();
        if let Some((_, symbol)) = SYMBOLS.iter().find(|(known, _)| *known == name) {
            return (*symbol).to_owned();
        } else if let Some((_, accent)) = ACCENTS.iter().find(|(known, _)| *known == name) {
            let letter = self.text(cursor.argument());
            return if letter.is_empty() {
                md::escaped(name)
            } else {
                format!("{letter}{accent}").nfc().collect()
            };
        } else if name == "verb" {
            let edge = cursor.character();
            return md::code(cursor.until_literal(edge));
        } else if name == "\\" || name.starts_with(char::is_alphabetic) {
            cursor.eat("*");
            cursor.option();
        }
        if let Some(count) =
            DROPPED.iter().position(|names| names.split(' ').any(|known| known == name))
        {
            (0..count).for_each(|_| _ = cursor.argument());
            return String::new();
        }
        match name {
            "\\" => "\\\n".to_owned(),
            "(" => inline(cursor.until("\\)")),
            "[" => display(cursor.until("\\]")),
            "ensuremath" => inline(cursor.argument()),
            "begin" => self.environment(cursor),
            "section" | "chapter" => heading(2, &self.text(cursor.argument())),
            "subsection" | "subsubsection" | "paragraph" | "frametitle" => {
                heading(3, &self.text(cursor.argument()))
            }
            "textbf" => marked("**", &self.text(cursor.argument())),
            "emph" | "textit" | "textsl" => marked("*", &self.text(cursor.argument())),
            "texttt" | "t" | "lstinline" => self.code(cursor.argument()),
            "bf" | "bfseries" => {
                marked("**", &self.text(std::mem::take(&mut cursor.0).trim_start()))
            }
            "it" | "em" | "itshape" => {
                marked("*", &self.text(std::mem::take(&mut cursor.0).trim_start()))
            }
            "tt" | "ttfamily" => self.code(std::mem::take(&mut cursor.0)),
            "caption" => block(&marked("*", &md::one_line(&self.text(cursor.argument())))),
            "footnote" => format!(" ({})", md::one_line(&self.text(cursor.argument()))),
            "epigraph" => md::quote(&format!(
                "{}\n\n{}",
                self.text(cursor.argument()),
                self.text(cursor.argument())
            )),
            "url" => md::escaped(cursor.argument()),
            "href" => {
                let address = cursor.argument();
                md::link(&self.text(cursor.argument()), address)
            }
            "includegraphics" => md::image("", cursor.argument(), self.images),
            "illustration" => {
                let [_, file, caption] = [(); 3].map(|()| cursor.argument());
                block(&md::image(&self.text(caption), file, self.images))
            }
            "problemname" | "title" => {
                self.set_title(if cursor.0.starts_with('{') { cursor.argument() } else { "" });
                String::new()
            }
            _ if name.starts_with(char::is_alphabetic) => {
                self.result.unknown.insert(format!("\\{name}"));
                String::new()
            }
            _ => md::escaped(name),
        }
    }

    fn environment(&mut self, cursor: &mut Cursor) -> String {
        let name = cursor.argument();
        let end = format!("\\end{{{name}}}");
        cursor.option();
        if VERBATIM.contains(&name) {
            if name == "minted" {
                let _language = cursor.argument();
            }
            return md::fenced(cursor.until_literal(&end));
        }
        let mut body = Cursor(cursor.until(&end));
        let arguments = match name {
            "tabular" | "longtable" | "minipage" | "subfigure" | "multicols" => 1,
            "tabularx" | "tabular*" | "wrapfigure" => 2,
            "problem" => {
                self.set_title(body.argument());
                4
            }
            _ => 0,
        };
        (0..arguments).for_each(|_| _ = body.argument());
        match name.trim_end_matches('*') {
            "itemize" | "enumerate" | "description" | "compactitem" => {
                let mut item = |tex| {
                    let mut item = Cursor(tex);
                    let label = item.option().map(|label| marked("**", &self.text(label)) + " ");
                    label.unwrap_or_default() + self.text(item.0).trim_start()
                };
                md::list(
                    &body.split("\\item").skip(1).map(&mut item).collect::<Vec<_>>(),
                    name == "enumerate",
                )
            }
            "tabular" | "tabularx" | "longtable" => {
                let row = |row| Cursor(row).split("&").map(|cell| self.text(cell)).collect();
                md::table(
                    &Cursor(&format!("{} ", body.0)).split("\\\\").map(row).collect::<Vec<_>>(),
                )
            }
            "equation" | "displaymath" => display(body.0),
            "align" | "eqnarray" | "gather" => {
                display(&format!("\\begin{{aligned}}{}\\end{{aligned}}", body.0))
            }
            "quote" | "quotation" => md::quote(&self.text(body.0)),
            "Input" | "Output" | "Interaction" => heading(2, name) + &block(&self.text(body.0)),
            "block" => heading(4, &self.text(body.argument())) + &block(&self.text(body.0)),
            "comment" | "example" => String::new(),
            "center" | "figure" | "table" | "wrapfigure" | "minipage" | "subfigure"
            | "multicols" | "flushleft" | "flushright" | "document" | "problem" | "frame" => {
                block(&self.text(body.0))
            }
            _ => {
                self.result.unknown.insert(name.to_owned());
                if name.contains("picture") { String::new() } else { block(&self.text(body.0)) }
            }
        }
    }
}

fn inline(maths: &str) -> String {
    if maths.trim().is_empty() { String::new() } else { format!("${}$", joined(maths)) }
}

fn display(maths: &str) -> String {
    block(&format!("$${}$$", joined(maths)))
}

/// On one line, with the `\\` that ends each row kept.
fn joined(maths: &str) -> String {
    maths.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn convert(tex: &str) -> Converted {
        to_markdown(tex, &mut |name| Some(format!("attachments/{name}")))
    }

    #[test]
    fn a_usual_statement_reads_as_markdown() {
        let converted = convert(
            r#"\problemname{Caf\'e \& Co}\newcommand{\most}[1]{10^{#1}}
            Pay ``5\%'' --- {\bf now}, % not this
               for $n \le \most5$ of \texttt{a\_b--}.\odd{Kept}
            \section*{Input}
            \begin{itemize} \item one \begin{enumerate} \item two \end{enumerate} \item x*y \end{itemize}
            \begin{tabular}{|l|l|} \hline A & $|s|$ \\ \hline 1 & 2 \\ \hline \end{tabular}
            \includegraphics[width=2cm]{a b.png}
            \begin{verbatim}
 5 % 2
\end{verbatim}"#,
        );
        assert_eq!(converted.title.as_deref(), Some("Café & Co"));
        assert_eq!(Vec::from_iter(converted.unknown), ["\\odd"]);
        assert_eq!(
            converted.markdown,
            "Pay “5%” — **now**, for $n \\le 10^{5}$ of `a_b--`.Kept\n\n## Input\n\n- one\n\n  1. two\n- x\\*y\n\n\
             | A | $\\|s\\|$ |\n| --- | --- |\n| 1 | 2 |\n\n![](attachments/a%20b.png)\n\n```\n 5 % 2\n```"
        );
    }

    #[test]
    fn rows_of_maths_listings_and_slides_keep_their_shape() {
        let converted = convert(
            "\\frametitle{\\problemtitle}\\begin{block}{Idea}\\pause\n\\begin{align*} a &= 1\\\\\n b &= 2 \\end{align*}\n\
             \\end{block}\\begin{minted}[breaklines]{text}\n? 1 %\n! 2\n\\end{minted}",
        );
        assert!(converted.unknown.is_empty());
        assert_eq!(
            converted.markdown,
            "#### Idea\n\n$$\\begin{aligned} a &= 1\\\\ b &= 2 \\end{aligned}$$\n\n```\n? 1 %\n! 2\n```"
        );
    }

    #[test]
    fn nesting_and_macros_are_bounded() {
        assert!(convert(&"{\\bf x".repeat(5000)).markdown.len() > 5000);
        let doubling: String = ('a'..='y')
            .zip('b'..='z')
            .map(|(a, b)| format!("\\def\\q{b}{{\\q{a}\\q{a}}}"))
            .collect();
        assert!(
            macros::expanded(format!("\\def\\qa{{{}}}{doubling}\\qz", "x".repeat(999))).len()
                < 4 << 20
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 500, failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn text_before_broken_tex_survives(parts in prop::collection::vec(prop::sample::select(&[
            "\\", "{", "}", "$", "[", "]", "ω", "#1", "&", "\n", "\\def", "\\newcommand", "\\verb", "\\item", "\\'",
            "\\begin{tabular}", "\\begin{itemize}", "\\end", "\\tt ", "\\illustration", "%",
        ][..]), 0..12)) {
            let tex = format!("start {}", parts.concat());
            prop_assert!(convert(&tex).markdown.starts_with("start"));
        }
    }
}
