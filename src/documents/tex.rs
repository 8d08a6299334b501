//! Markdown as the LaTeX that ICPC packages allow. Text stays text.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::images::Images;
use super::math::latex;
use super::parse;
use crate::messages::abridged;

/// LaTeX allows no deeper lists.
const MAX_DEPTH: usize = 4;
/// In points: about the width of the text, and half its height.
const IMAGE_ROOM: (f32, f32) = (450.0, 330.0);

/// Also gives the first few formulas that LaTeX could not be given, and that stay as they were typed.
pub fn statement(title: &str, markdown: &str, images: &Images) -> (String, Vec<String>) {
    let title = title.replace(char::is_control, " ");
    let mut tex = format!("\\problemname{{{}}}\n", escaped(&title));
    if escaped(&title) != title {
        tex += &format!("%% plainproblemname: {title}\n");
    }
    tex.push('\n');
    // What closes each open element.
    let mut closers = Vec::new();
    let mut depth = 0;
    let mut is_verbatim = false;
    let mut starts_row = true;
    let mut as_text = Vec::new();
    let mut maths = |formula: &str, [open, close]: [&str; 2]| match latex::portable(formula) {
        Some(tex) if tex.trim().is_empty() => String::new(),
        Some(tex) => format!("{open}{tex}{close}"),
        None => {
            as_text.extend((as_text.len() < 20).then(|| format!("${}$", abridged(formula, 80))));
            format!("\\texttt{{{}}}", escaped(formula))
        }
    };
    let mut events = parse::events(markdown);
    while let Some(event) = events.next() {
        if let Some(image) = images.shown_by(&event, &mut events) {
            let share = image.raster.size_within(IMAGE_ROOM).0 / IMAGE_ROOM.0;
            tex += &format!("\\includegraphics[width={share:.4}\\textwidth]{{{}}}", image.name);
            continue;
        }
        match event {
            Event::Start(Tag::TableCell) => {
                tex += if std::mem::take(&mut starts_row) { "{}" } else { " & " };
                closers.push(String::new());
            }
            Event::Start(tag) => {
                depth += usize::from(matches!(tag, Tag::List(_) | Tag::BlockQuote(_)));
                is_verbatim = matches!(tag, Tag::CodeBlock(_));
                starts_row |= matches!(tag, Tag::TableHead | Tag::TableRow);
                let (opener, closer) = brackets(&tag, depth);
                tex += &opener;
                closers.push(closer);
            }
            Event::End(tag) => {
                depth -= usize::from(matches!(tag, TagEnd::List(_) | TagEnd::BlockQuote(_)));
                is_verbatim = false;
                tex.extend(closers.pop());
            }
            Event::Text(text) if is_verbatim => {
                let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
                // The typewriter font lacks the signs that pictures are drawn with.
                let text = super::figures::in_ascii(&text.replace('●', "•").replace('○', "◦"));
                tex += &text.replace("\\end", "\\ end");
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                tex += &escaped(&text)
            }
            Event::Code(code) => tex += &format!("\\texttt{{{}}}", escaped(&code)),
            Event::InlineMath(formula) => tex += &maths(&formula, ["$", "$"]),
            Event::DisplayMath(formula) => tex += &maths(&formula, ["\\[", "\\]"]),
            Event::SoftBreak => tex.push('\n'),
            Event::HardBreak | Event::Rule => tex += "\n\n",
            _ => {}
        }
    }
    (tex.trim_end().to_owned() + "\n", as_text)
}

fn brackets(tag: &Tag, depth: usize) -> (String, String) {
    let pair = |opener: &str, closer: &str| (opener.to_owned(), closer.to_owned());
    let environment = |name| (format!("\\begin{{{name}}}\n"), format!("\\end{{{name}}}\n\n"));
    match tag {
        Tag::Paragraph | Tag::HtmlBlock => pair("", "\n\n"),
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => {
            pair("\\section*{", "}\n\n")
        }
        Tag::Heading { .. } => pair("\\subsection*{", "}\n\n"),
        Tag::List(_) | Tag::BlockQuote(_) if depth > MAX_DEPTH => pair("\n", "\n"),
        Tag::Item if depth > MAX_DEPTH => pair("", "\n\n"),
        Tag::List(None) => environment("itemize"),
        Tag::List(Some(_)) => environment("enumerate"),
        Tag::BlockQuote(_) => environment("quote"),
        Tag::CodeBlock(_) => environment("verbatim"),
        Tag::Item => pair("\\item ", "\n"),
        Tag::Emphasis => pair("\\emph{", "}"),
        Tag::Strong => pair("\\textbf{", "}"),
        Tag::Table(columns) => (
            format!("\\begin{{tabular}}{{{}}}\n", "l".repeat(columns.len())),
            "\\end{tabular}\n\n".to_owned(),
        ),
        Tag::TableHead => pair("", " \\\\ \\hline\n"),
        Tag::TableRow => pair("", " \\\\\n"),
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
            pair("", &format!(" (\\texttt{{{}}})", escaped(dest_url)))
        }
        _ => pair("", ""),
    }
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '<' => "\\textless{}".to_owned(),
        '>' => "\\textgreater{}".to_owned(),
        // After `\item`, it would start a label.
        '[' => "{[}".to_owned(),
        _ if c.is_control() => " ".to_owned(),
        // Text fonts lack the mathematical signs.
        '\u{2190}'..='\u{230b}' => {
            latex::command_for(c).map_or(c.into(), |name| format!("$\\{name}$"))
        }
        _ => c.into(),
    };
    text.chars().map(escape).collect::<String>().replace("--", "-{}-")
}

#[cfg(test)]
mod tests {
    use super::statement;

    fn body(markdown: &str) -> String {
        statement("T", markdown, &Default::default())
            .0
            .strip_prefix("\\problemname{T}\n\n")
            .unwrap()
            .to_owned()
    }

    #[test]
    fn markup_becomes_latex() {
        assert_eq!(
            body("## Input\n\n- **50%** of `a_i`\n- [x] $a ⊗ β \\lt \\text{ναι}$ ≤ 3\n"),
            "\\section*{Input}\n\n\\begin{itemize}\n\\item \\textbf{50\\%} of \\texttt{a\\_i}\n\
             \\item {[}x] $a \\otimes  \\beta  < \\text{ναι}$ $\\leq$ 3\n\\end{itemize}\n"
        );
        assert!(body("|a|b|\n|-|-|\n|1|2|").contains("{}a & b \\\\ \\hline\n{}1 & 2 \\\\\n"));
    }

    #[test]
    fn no_text_becomes_a_command() {
        for markdown in ["\\input{x}", "$\\input{x}$", "$^^5cinput{x}$", "`\\input{x}`"] {
            let tex = body(markdown);
            assert!(!tex.contains("\\input") && !tex.contains("^^"), "{tex}");
        }
        assert_eq!(
            body("```\n\\end{verbatim}\\input{x}\n```").matches("\\end{verbatim}").count(),
            1
        );
    }
}
