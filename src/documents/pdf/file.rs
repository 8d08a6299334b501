//! Writes pages of marks as a PDF, with their images and the used parts of their fonts.

use std::collections::BTreeMap;
use std::rc::Rc;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use ratex_types::path_command::PathCommand;
use subsetter::GlyphRemapper;

use super::fonts::{Font, Loaded};
use super::marks::{BLACK, Mark, Shape};
use crate::documents::raster::{Raster, compressed};

pub const PAGE: (f32, f32) = (595.0, 842.0);
/// In ems, for the lines that cross out a part of a formula.
const STROKE: f32 = 0.046;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// What the pages use.
#[derive(Default)]
struct Resources {
    fonts: BTreeMap<Font, Subset>,
    images: Vec<Rc<Raster>>,
}

#[derive(Default)]
struct Subset {
    used: GlyphRemapper,
    /// What each of its glyphs stands for.
    letters: BTreeMap<u16, char>,
}

pub fn write(title: &str, pages: &[Vec<Mark>]) -> Vec<u8> {
    let mut resources = Resources::default();
    let contents: Vec<_> = pages.iter().map(|marks| resources.draw(marks)).collect();
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalogue, tree, about] = [(); 3].map(|()| next.bump());
    let fonts = resources.fonts.iter();
    let fonts =
        fonts.map(|(font, subset)| (font.loaded().name, embed(*font, subset, &mut pdf, &mut next)));
    let fonts: Vec<_> = fonts.collect();
    let images = resources.images.iter().enumerate();
    let images =
        images.map(|(at, raster)| (image_name(at), embed_image(raster, &mut pdf, next.bump())));
    let images: Vec<_> = images.collect();
    let mut page_ids = Vec::new();
    for content in contents {
        let [id, stream] = [(); 2].map(|()| next.bump());
        pdf.stream(stream, &compressed(&content)).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, PAGE.0, PAGE.1)).contents(stream);
        let mut used = page.resources();
        used.fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), id)));
        used.x_objects().pairs(images.iter().map(|(name, id)| (Name(name.as_bytes()), id)));
        page_ids.push(id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(catalogue).pages(tree);
    pdf.document_info(about).title(TextStr(title));
    pdf.finish()
}

fn image_name(position: usize) -> String {
    format!("Image{position}")
}

impl Resources {
    fn draw(&mut self, marks: &[Mark]) -> Vec<u8> {
        let mut page = Content::new();
        for Mark { x, y, scale, colour, shape } in marks {
            let (x, y, scale) = (*x, PAGE.1 - y, *scale);
            page.save_state();
            if let [red, green, blue] = *colour
                && *colour != BLACK
            {
                page.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
            }
            match shape {
                Shape::Text(font, text) => {
                    let glyphs = self.glyphs(*font, text);
                    page.begin_text().set_font(Name(font.loaded().name.as_bytes()), scale);
                    page.next_line(x, y).show(Str(&glyphs)).end_text();
                }
                Shape::Box { width, height } => {
                    page.rect(x, y - height * scale, width * scale, height * scale).fill_nonzero();
                }
                Shape::Path { commands, is_filled } => {
                    page.transform([scale, 0.0, 0.0, -scale, x, y]);
                    draw_path(&mut page, commands, *is_filled);
                }
                Shape::Image { raster, width, height } => {
                    page.transform([
                        width * scale,
                        0.0,
                        0.0,
                        height * scale,
                        x,
                        y - height * scale,
                    ]);
                    page.x_object(Name(self.image(raster).as_bytes()));
                }
            }
            page.restore_state();
        }
        page.finish().into_vec()
    }

    fn glyphs(&mut self, font: Font, text: &str) -> Vec<u8> {
        let subset = self.fonts.entry(font).or_default();
        let glyph = |letter: char| {
            let glyph = subset.used.remap(font.glyph(letter).unwrap_or_default().0);
            subset.letters.insert(glyph, letter);
            glyph.to_be_bytes()
        };
        text.chars().flat_map(glyph).collect()
    }

    fn image(&mut self, raster: &Rc<Raster>) -> String {
        let known = self.images.iter().position(|known| Rc::ptr_eq(known, raster));
        image_name(known.unwrap_or_else(|| {
            self.images.push(raster.clone());
            self.images.len() - 1
        }))
    }
}

fn draw_path(page: &mut Content, commands: &[PathCommand], is_filled: bool) {
    let mut at = (0.0, 0.0);
    for command in commands {
        let mut curve = |points: [f64; 6]| {
            let [x1, y1, x2, y2, x, y] = points.map(|length| length as f32);
            page.cubic_to(x1, y1, x2, y2, x, y);
        };
        at = match *command {
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
                curve([x1, y1, x2, y2, x, y]);
                (x, y)
            }
            PathCommand::QuadTo { x1, y1, x, y } => {
                // A PDF has only cubic curves.
                let towards = |end: f64, control: f64| end + (control - end) * 2.0 / 3.0;
                curve([towards(at.0, x1), towards(at.1, y1), towards(x, x1), towards(y, y1), x, y]);
                (x, y)
            }
            PathCommand::MoveTo { x, y } => {
                page.move_to(x as f32, y as f32);
                (x, y)
            }
            PathCommand::LineTo { x, y } => {
                page.line_to(x as f32, y as f32);
                (x, y)
            }
            PathCommand::Close => {
                page.close_path();
                at
            }
        };
    }
    if is_filled {
        page.fill_nonzero()
    } else {
        page.set_line_width(STROKE).stroke()
    };
}

fn embed_image(raster: &Raster, pdf: &mut Pdf, id: Ref) -> Ref {
    let mut image = pdf.image_xobject(id, &raster.samples);
    image.filter(raster.filter);
    image.width(raster.width as i32).height(raster.height as i32).bits_per_component(8);
    image.color_space_name(Name(if raster.is_grey { b"DeviceGray" } else { b"DeviceRGB" }));
    id
}

fn embed(font: Font, subset: &Subset, pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let Loaded { name, file, face } = font.loaded();
    let name = format!("AGONAA+{name}");
    let name = Name(name.as_bytes());
    let [id, glyphs, descriptor, program, meanings] = [(); 5].map(|()| next.bump());
    let mut whole = pdf.type0_font(id);
    whole.base_font(name).encoding_predefined(Name(b"Identity-H"));
    whole.descendant_font(glyphs).to_unicode(meanings);
    whole.finish();

    let mut inner = pdf.cid_font(glyphs);
    inner.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
    inner.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
    let mut widths = inner.widths();
    let mut cmap = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    for (&glyph, &letter) in &subset.letters {
        widths.consecutive(glyph, [1000.0 * font.advance(letter)]);
        // KaTeX's fonts keep the slash of ≠ at a private code.
        cmap.pair(glyph, if letter == '\u{e020}' { '\u{338}' } else { letter });
    }
    widths.finish();
    inner.finish();
    pdf.cmap(meanings, &cmap.finish());

    let scaled = |units: i16| 1000.0 * font.in_ems(units);
    let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)))
        .italic_angle(0.0)
        .ascent(scaled(face.ascender()))
        .descent(scaled(face.descender()))
        .cap_height(scaled(face.ascender()))
        .stem_v(80.0)
        .font_file2(program);
    let used = subsetter::subset(file, 0, &subset.used).expect("the built-in fonts are sound");
    pdf.stream(program, &compressed(&used)).filter(Filter::FlateDecode);
    id
}
