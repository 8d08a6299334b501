//! Turns a statement's HTML into Markdown. No tag or script survives.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::markdown::{block, heading, marked};
use super::{Converted, Images, markdown as md};

/// Deeper tags are passed over, and their text is kept.
const MAX_DEPTH: usize = 64;
const EMPTY: [&str; 8] = ["br", "hr", "img", "meta", "link", "input", "col", "wbr"];
/// Polygon's classes for the title, limits and samples, which `show` adds itself.
const DROPPED_CLASSES: [&str; 2] = ["header", "sample-tests"];

#[derive(Default)]
struct Open {
    name: String,
    class: String,
    address: String,
    text: String,
    /// A list's items or a row's cells.
    parts: Vec<String>,
    rows: Vec<Vec<String>>,
}

pub fn to_markdown(html: &str, images: Images) -> Converted {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut open = vec![Open::default()];
    let mut in_maths = false;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let attribute = |name: &str| {
                    tag.attributes.get(name.as_bytes()).map(|value| text(value)).unwrap_or_default()
                };
                let name = text(&tag.name);
                let (siblings, walls): (&[&str], &[&str]) = match name.as_str() {
                    "li" => (&["li"], &["ul", "ol"]),
                    "td" | "th" => (&["td", "th"], &["tr", "table"]),
                    "tr" => (&["tr"], &["table"]),
                    "p" => (&["p"], &["div", "li", "td", "th", "blockquote"]),
                    _ => (&[], &[]),
                };
                close(&mut open, siblings, walls);
                let piece = match name.as_str() {
                    "br" if open.iter().any(|open| open.name == "pre") => "\n".to_owned(),
                    "br" => "\\\n".to_owned(),
                    "img" => md::image(&md::escaped(&attribute("alt")), &attribute("src"), images),
                    _ => String::new(),
                };
                open.last_mut().into_iter().for_each(|top| top.text += &piece);
                if !EMPTY.contains(&name.as_str()) && !tag.self_closing && open.len() < MAX_DEPTH {
                    open.push(Open {
                        name,
                        class: attribute("class"),
                        address: attribute("href"),
                        ..Open::default()
                    });
                }
            }
            Token::EndTag(tag) => close(&mut open, &[&text(&tag.name)], &[]),
            Token::String(words) => {
                let is_literal = open
                    .iter()
                    .any(|open| matches!(open.name.as_str(), "pre" | "script" | "style"));
                match open.last_mut() {
                    Some(top) if is_literal => top.text += &md::escaped(&text(&words)),
                    Some(top) => push_words(&text(&words), &mut in_maths, &mut top.text),
                    None => {}
                }
            }
            _ => {}
        }
    }
    close_above(&mut open, 1);
    Converted { markdown: md::tidy(&open[0].text), ..Converted::default() }
}

/// MathJax's marks become `$`, and what lies between them stays as it is.
fn push_words(mut words: &str, in_maths: &mut bool, markdown: &mut String) {
    #[rustfmt::skip]
    let marks = [("$$$$$$", "$$"), ("$$$", "$"), ("$$", "$$"), ("\\[", "$$"), ("\\]", "$$"), ("\\(", "$"), ("\\)", "$"), ("$", "$")];
    while let Some(c) = words.chars().next() {
        let mark = marks.iter().find(|(mark, _)| words.starts_with(mark));
        let length = mark.map_or(c.len_utf8(), |(mark, _)| mark.len());
        words = &words[length..];
        match mark {
            // A price has no second sign.
            Some((_, sign)) if *in_maths || length > 1 || words.contains('$') => {
                markdown.truncate(if *in_maths {
                    markdown.trim_end().len()
                } else {
                    markdown.len()
                });
                *in_maths ^= true;
                words = if *in_maths { words.trim_start() } else { words };
                *markdown += sign;
            }
            _ if c.is_ascii_whitespace() => {
                markdown.extend((!markdown.ends_with([' ', '\n'])).then_some(' '))
            }
            _ if *in_maths => markdown.push(c),
            _ => md::push_escaped(c, markdown),
        }
    }
}

/// Closes the nearest of `names`, unless one of `walls` is nearer.
fn close(open: &mut Vec<Open>, names: &[&str], walls: &[&str]) {
    let nearest =
        open.iter().rposition(|open| names.iter().chain(walls).any(|name| *name == open.name));
    if let Some(position) = nearest.filter(|&at| at > 0 && names.contains(&open[at].name.as_str()))
    {
        close_above(open, position);
    }
}

fn close_above(open: &mut Vec<Open>, kept: usize) {
    while open.len() > kept {
        let (Some(closed), Some(parent)) = (open.pop(), open.last_mut()) else { return };
        match closed.name.as_str() {
            "li" | "td" | "th" if matches!(parent.name.as_str(), "ul" | "ol" | "tr") => {
                parent.parts.push(closed.text)
            }
            "tr" => parent.rows.push(closed.parts),
            "thead" | "tbody" | "tfoot" => parent.rows.extend(closed.rows),
            _ => parent.text += &closed.markdown(),
        }
    }
}

impl Open {
    fn markdown(self) -> String {
        let text = &self.text;
        let has = |class: &str| self.class.split(' ').any(|own| own == class);
        let script = |sign: char| {
            format!("${{}}{sign}{{{}}}$", md::plain(text).replace(['$', '*'], "").trim())
        };
        match self.name.as_str() {
            _ if DROPPED_CLASSES.into_iter().any(has) => String::new(),
            _ if has("section-title") => heading(2, text),
            _ if has("tex-font-style-bf") => marked("**", text),
            _ if has("tex-font-style-it") => marked("*", text),
            _ if has("tex-font-style-tt") => md::code(&md::plain(text)),
            "head" | "title" | "script" | "style" => String::new(),
            "h1" | "h2" => heading(2, text),
            "h3" | "h4" | "h5" | "h6" => heading(3, text),
            "b" | "strong" => marked("**", text),
            "i" | "em" | "var" => marked("*", text),
            "code" | "tt" | "kbd" | "samp" if !text.contains('\n') => md::code(&md::plain(text)),
            "pre" => md::fenced(&md::plain(text)),
            "sup" => script('^'),
            "sub" => script('_'),
            "a" if self.address.starts_with("http") => md::link(text, &self.address),
            "ul" | "ol" => text.trim().to_owned() + &md::list(&self.parts, self.name == "ol"),
            "table" => text.trim().to_owned() + &md::table(&self.rows),
            "blockquote" => md::quote(text),
            "p" | "div" | "center" | "section" | "figure" | "figcaption" | "li" | "dt" | "dd" => {
                block(text)
            }
            _ => self.text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::to_markdown;

    #[test]
    fn a_usual_statement_reads_as_markdown() {
        let html = "<head><title>T</title></head><div class='header'>1 s</div><script>a<b</script>
            <p>Is <b>$$$a_i &lt; 5$$$ </b>or x_1<sup>2</sup>?<p>&lt;i&gt; costs $5<br>now
            <div class='section-title'>Input</div><ul><li>one<li><tt>t_o</tt></ul>
            <table><tr><th>A<th>B<tr><td>1<td>2</table><pre>1  *\n2</pre><img src='a.png' alt='A'>";
        assert_eq!(
            to_markdown(html, &mut |name| Some(format!("attachments/{name}"))).markdown,
            "Is **$a_i < 5$** or x\\_1${}^{2}$?\n\n\\<i\\> costs \\$5\\\nnow\n\n## Input\n\n- one\n- `t_o`\n\n\
             | A | B |\n| --- | --- |\n| 1 | 2 |\n\n```\n1  *\n2\n```\n\n![A](attachments/a.png)"
        );
        assert_eq!(to_markdown(&("<div>".repeat(10_000) + "deep"), &mut |_| None).markdown, "deep");
    }
}
