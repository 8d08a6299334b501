//! Markdown as a tree for the browser to draw. The tags are ours alone and raw HTML stays text, so
//! a document cannot carry markup.

use agon_judge::Figure;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, Tag};
use serde::Serialize;

use super::parse;
use super::picture::{self, Picture, Positions};

/// What lies deeper keeps its text and loses its structure.
const DEEPEST: usize = 24;
/// So does what follows this many elements, which is about what a browser draws without a pause.
const MOST_ELEMENTS: usize = 20_000;
const HEADINGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum TreeNode {
    Text(String),
    Element(TreeElement),
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TreeElement {
    tag: &'static str,
    /// A link's or image's target, a list's first number, a cell's alignment, a code block's
    /// language, a picture's kind, or a formula.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    value: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    children: Vec<TreeNode>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    positions: Vec<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    figure: Option<Figure>,
}

#[derive(Default)]
struct Builder {
    current: TreeElement,
    parents: Vec<TreeElement>,
    /// The open elements that were left out.
    flattened: usize,
    elements: usize,
    columns: Vec<Alignment>,
}

pub fn tree(markdown: &str) -> Vec<TreeNode> {
    let mut builder = Builder::default();
    parse::events(markdown).for_each(|event| builder.add(event));
    builder.current.children
}

fn element(tag: &'static str, value: &str) -> TreeElement {
    TreeElement { tag, value: value.to_owned(), ..TreeElement::default() }
}

impl Builder {
    fn add(&mut self, event: Event) {
        let is_full = self.elements >= MOST_ELEMENTS;
        let leaf = |tag, value: &str| {
            if is_full {
                TreeNode::Text(format!("{value} "))
            } else {
                TreeNode::Element(element(tag, value))
            }
        };
        let node = match event {
            Event::Start(_) if is_full || self.parents.len() == DEEPEST => {
                return self.flattened += 1;
            }
            Event::End(_) if self.flattened > 0 => {
                self.flattened -= 1;
                TreeNode::Text(" ".to_owned())
            }
            Event::Start(tag) => {
                let opened = self.open(tag);
                return self.parents.push(std::mem::replace(&mut self.current, opened));
            }
            Event::End(_) => {
                let parent = self.parents.pop().unwrap_or_default();
                TreeNode::Element(closed(std::mem::replace(&mut self.current, parent)))
            }
            Event::InlineHtml(html) if ["<br>", "<br/>", "<br />"].contains(&&*html) => {
                leaf("br", "")
            }
            Event::Text(text) | Event::InlineHtml(text) | Event::Html(text) => {
                TreeNode::Text(text.into_string())
            }
            Event::Code(code) => leaf("code", &code),
            Event::InlineMath(tex) => leaf("math", &tex),
            Event::DisplayMath(tex) => leaf("display-math", &tex),
            Event::HardBreak => leaf("br", ""),
            Event::Rule => leaf("hr", ""),
            _ => TreeNode::Text(" ".to_owned()),
        };
        self.elements += usize::from(matches!(node, TreeNode::Element(_)));
        match (self.current.children.last_mut(), node) {
            (Some(TreeNode::Text(before)), TreeNode::Text(text)) => *before += &text,
            (_, node) => self.current.children.push(node),
        }
    }

    fn open(&mut self, tag: Tag) -> TreeElement {
        match tag {
            Tag::Paragraph | Tag::HtmlBlock => element("p", ""),
            Tag::Heading { level, .. } => element(HEADINGS[level as usize - 1], ""),
            Tag::BlockQuote(_) => element("blockquote", ""),
            Tag::CodeBlock(CodeBlockKind::Fenced(fence)) => element("pre", &fence),
            Tag::CodeBlock(CodeBlockKind::Indented) => element("pre", ""),
            Tag::List(Some(first)) => element("ol", &first.to_string()),
            Tag::List(None) => element("ul", ""),
            Tag::Item => element("li", ""),
            Tag::Table(columns) => {
                self.columns = columns;
                element("table", "")
            }
            Tag::TableHead => element("thead", ""),
            Tag::TableRow => element("tr", ""),
            Tag::TableCell => element(
                if self.current.tag == "thead" { "th" } else { "td" },
                match self.columns.get(self.current.children.len()) {
                    Some(Alignment::Left) => "left",
                    Some(Alignment::Center) => "center",
                    Some(Alignment::Right) => "right",
                    _ => "",
                },
            ),
            Tag::Emphasis => element("em", ""),
            Tag::Strong => element("strong", ""),
            Tag::Link { dest_url, .. } => element("a", &dest_url),
            Tag::Image { dest_url, .. } => element("img", &dest_url),
            _ => element("span", ""),
        }
    }
}

fn closed(block: TreeElement) -> TreeElement {
    let picture = match (block.tag, &block.children[..]) {
        ("pre", [TreeNode::Text(code)]) => picture::read(&block.value, code),
        _ => None,
    };
    match picture {
        Some(Picture::Figure(figure)) => {
            TreeElement { figure: Some(figure), ..element("figure", "") }
        }
        Some(Picture::Positions(Positions { kind, positions })) => {
            TreeElement { positions, ..element("picture", kind) }
        }
        None => block,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::tree;

    #[test]
    fn markup_stays_text_and_nesting_is_bounded() {
        assert_eq!(
            json!(tree("a <img src=x> $b$\n\n```picture nim\n3 5\n```")),
            json!([
                { "tag": "p", "children": ["a <img src=x> ", { "tag": "math", "value": "b" }] },
                { "tag": "picture", "value": "nim", "positions": [[3, 5]] },
            ])
        );
        let deep = json!(tree(&(">".repeat(150) + " deep\n\nafter"))).to_string();
        assert!(deep.len() < 2000 && deep.contains("deep") && deep.contains("after"), "{deep}");
    }

    #[test]
    fn a_long_document_keeps_its_text_and_loses_its_structure() {
        let long = json!(tree(&("$x$\n\n".repeat(30_000) + "last"))).to_string();
        assert_eq!(long.matches("tag").count(), 20_000);
        assert_eq!(long.matches('x').count(), 30_000);
        assert!(long.contains("last"));
        let formula = json!(tree(&format!("${}$", "x".repeat(50_001))));
        assert_eq!(formula[0]["children"][0]["tag"], "code");
    }
}
