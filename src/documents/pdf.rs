//! Markdown as an A4 PDF. CMS and DOMjudge show no other kind of statement, and a coach's laptop
//! may have no TeX. The fonts are embedded, for the sake of Greek and of mathematical signs.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, TextRenderingMode, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use super::images::Images;
use super::raster::Raster;
use super::typeset::{self, Line, Style};

const PAGE: (f32, f32) = (595.0, 842.0);
const MARGIN: f32 = 60.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

struct Font {
    name: Name<'static>,
    file: &'static [u8],
    face: Face<'static>,
    used: GlyphRemapper,
    /// What each glyph of the subset stands for.
    letters: BTreeMap<u16, char>,
}

pub fn document(markdown: &str, images: &Images) -> Vec<u8> {
    let mut fonts = [
        Font::new("AGONAA+DejaVuSans", dejavu::sans::regular()),
        Font::new("AGONAB+DejaVuSansMono", dejavu::sans_mono::regular()),
    ];
    let advance = |(c, style): (char, Style)| fonts[usize::from(style.is_code)].advance(c);
    let lines = typeset::lines(markdown, images, PAGE.0 - 2.0 * MARGIN, &advance);
    let mut pages = Vec::new();
    let mut height = 0.0;
    for line in &lines {
        let room_after = if line.is_heading { 3.0 * line.size } else { 0.0 };
        height -= line.space_above + line.height();
        if height - room_after < MARGIN {
            pages.push(Content::new());
            height = PAGE.1 - MARGIN - line.height();
        }
        pages.last_mut().into_iter().for_each(|page| draw(page, line, height, &mut fonts));
    }

    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalogue, tree] = [(); 2].map(|()| next.bump());
    let font_ids = fonts.each_ref().map(|font| (font.name, font.embed(&mut pdf, &mut next)));
    let mut image_ids = BTreeMap::new();
    for (image, _) in lines.iter().filter_map(|line| line.image) {
        let embedded = || embed(&image.raster, &mut pdf, next.bump());
        image_ids.entry(Name(image.name.as_bytes())).or_insert_with(embedded);
    }
    let mut page_ids = Vec::new();
    for content in pages {
        let [id, stream] = [(); 2].map(|()| next.bump());
        pdf.stream(stream, &content.finish());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, PAGE.0, PAGE.1)).contents(stream);
        let mut resources = page.resources();
        resources.fonts().pairs(font_ids);
        resources.x_objects().pairs(image_ids.clone());
        page_ids.push(id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(catalogue).pages(tree);
    pdf.finish()
}

fn embed(raster: &Raster, pdf: &mut Pdf, id: Ref) -> Ref {
    let mut image = pdf.image_xobject(id, &raster.samples);
    image.filter(raster.filter);
    image.width(raster.width as i32).height(raster.height as i32).bits_per_component(8);
    image.color_space_name(Name(if raster.is_grey { b"DeviceGray" } else { b"DeviceRGB" }));
    id
}

/// Bold is an outline and italic a slant, which spares four more fonts.
fn draw(page: &mut Content, line: &Line, height: f32, fonts: &mut [Font; 2]) {
    if let Some((image, size)) = line.image {
        page.save_state().transform([size.0, 0.0, 0.0, size.1, (PAGE.0 - size.0) / 2.0, height]);
        page.x_object(Name(image.name.as_bytes())).restore_state();
    }
    page.set_line_width(line.size / 30.0).begin_text();
    for (indent, letters) in &line.pieces {
        let mut left = MARGIN + indent;
        for run in letters.chunk_by(|a, b| a.1 == b.1) {
            let Style { is_code, is_bold, is_slanted } = run[0].1;
            let font = &mut fonts[usize::from(is_code)];
            let glyphs: Vec<_> =
                run.iter().flat_map(|(c, _)| font.take(*c).to_be_bytes()).collect();
            let mode =
                if is_bold { TextRenderingMode::FillStroke } else { TextRenderingMode::Fill };
            page.set_font(font.name, line.size).set_text_rendering_mode(mode);
            page.set_text_matrix([1.0, 0.0, if is_slanted { 0.2 } else { 0.0 }, 1.0, left, height]);
            page.show(Str(&glyphs));
            left += run.iter().map(|(c, _)| font.advance(*c) * line.size).sum::<f32>();
        }
    }
    page.end_text();
}

impl Font {
    fn new(name: &'static str, file: &'static [u8]) -> Self {
        let face = Face::parse(file, 0).expect("the embedded fonts are sound");
        let name = Name(name.as_bytes());
        Self { name, file, face, used: GlyphRemapper::new(), letters: BTreeMap::new() }
    }

    fn glyph(&self, c: char) -> GlyphId {
        self.face.glyph_index(c).unwrap_or_default()
    }

    fn in_ems(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    fn advance(&self, c: char) -> f32 {
        self.in_ems(self.face.glyph_hor_advance(self.glyph(c)).unwrap_or(0))
    }

    fn take(&mut self, c: char) -> u16 {
        let glyph = self.used.remap(self.glyph(c).0);
        self.letters.insert(glyph, c);
        glyph
    }

    fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [id, glyphs, descriptor, file, meanings] = [(); 5].map(|()| next.bump());
        let mut font = pdf.type0_font(id);
        font.base_font(self.name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(meanings);
        font.finish();

        let mut font = pdf.cid_font(glyphs);
        font.subtype(CidFontType::Type2).base_font(self.name).system_info(IDENTITY);
        font.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let mut widths = font.widths();
        let mut cmap = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&glyph, &c) in &self.letters {
            widths.consecutive(glyph, [1000.0 * self.advance(c)]);
            cmap.pair(glyph, c);
        }
        widths.finish();
        font.finish();
        pdf.cmap(meanings, &cmap.finish());

        let scaled = |units: i16| 1000.0 * self.in_ems(units);
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = self.face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(self.name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)))
            .italic_angle(0.0)
            .ascent(scaled(self.face.ascender()))
            .descent(scaled(self.face.descender()))
            .cap_height(scaled(self.face.ascender()))
            .stem_v(80.0)
            .font_file2(file);
        let subset = subsetter::subset(self.file, 0, &self.used);
        pdf.stream(file, &subset.expect("the embedded fonts are sound"));
        id
    }
}
