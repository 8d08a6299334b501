//! Parts flows into numbered pages.

use super::file;
use super::flow::{Flow, WIDTH};
use super::fonts::Font;
use super::inline;
use super::marks::{Mark, Shape, Strip};

const LEFT: f32 = (file::PAGE.0 - WIDTH) / 2.0;
const TOP: f32 = 68.0;
const BOTTOM: f32 = file::PAGE.1 - 62.0;
const SMALL: f32 = 8.5;

/// A part that starts on a new page.
pub struct Chapter {
    /// What stands above each of its pages, on the left and on the right.
    pub header: [String; 2],
    pub flow: Flow,
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
}

pub fn write(title: &str, chapters: Vec<Chapter>) -> Pdf {
    let mut pages = Vec::new();
    for Chapter { header, flow } in chapters {
        pages.extend(filled(flow.strips).into_iter().map(|page| [above(&header), page].concat()));
    }
    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        let footer = inline::unbroken(Font::TEXT, SMALL, &format!("{number} / {count}"));
        let x = (file::PAGE.0 - footer.width) / 2.0;
        page.extend(footer.marks_from(x, BOTTOM + 28.0));
    }
    Pdf { bytes: file::write(title, &pages), pages: count }
}

fn above(header: &[String; 2]) -> Vec<Mark> {
    if header.iter().all(String::is_empty) {
        return Vec::new();
    }
    let piece = |text| inline::unbroken(Font::TEXT, SMALL, text).within(WIDTH / 2.1, TOP);
    let (left, right) = (piece(&header[0]), piece(&header[1]));
    let right_start = LEFT + WIDTH - right.width;
    let rule = Mark::new(LEFT, TOP - 18.0, Shape::Box { width: WIDTH, height: 0.4 });
    let texts = left.marks_from(LEFT, TOP - 23.0).chain(right.marks_from(right_start, TOP - 23.0));
    texts.chain([rule]).collect()
}

fn filled(mut strips: Vec<Strip>) -> Vec<Vec<Mark>> {
    let height = |strip: &Strip| strip.space_above + strip.piece.height();
    let mut pages = Vec::new();
    let mut page = Vec::new();
    let mut y = TOP;
    for together in strips.chunk_by_mut(|strip, _| strip.keeps_with_next) {
        let needed: f32 = together.iter().map(height).sum();
        // What would leave most of a page empty is better broken.
        let mut moves_on = y + needed > BOTTOM && needed < (BOTTOM - TOP) * 0.6;
        for strip in together {
            if y > TOP && (std::mem::take(&mut moves_on) || y + height(strip) > BOTTOM) {
                pages.push(std::mem::take(&mut page));
                y = TOP;
            }
            y += if y > TOP { strip.space_above } else { 0.0 };
            let piece = std::mem::take(&mut strip.piece);
            let baseline = y + piece.ascent;
            y += piece.height();
            page.extend(piece.marks_from(LEFT, baseline));
        }
    }
    pages.push(page);
    pages
}
