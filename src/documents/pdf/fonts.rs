//! The fonts: DejaVu for text, which has Greek, and KaTeX's own for formulas.

use std::borrow::Cow;
use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

const FOR_MATHS: &str = "AMS-Regular Caligraphic-Regular Fraktur-Bold Fraktur-Regular Main-Bold \
    Main-BoldItalic Main-Italic Main-Regular Math-BoldItalic Math-Italic SansSerif-Bold \
    SansSerif-Italic SansSerif-Regular Script-Regular Size1-Regular Size2-Regular Size3-Regular \
    Size4-Regular Typewriter-Regular";

pub struct Loaded {
    pub name: &'static str,
    pub file: &'static [u8],
    pub face: Face<'static>,
}

static FONTS: LazyLock<Vec<Loaded>> = LazyLock::new(|| {
    let for_text = [
        ("DejaVuSerifCondensed", dejavu::serif_condensed::regular()),
        ("DejaVuSerifCondensed-Bold", dejavu::serif_condensed::bold()),
        ("DejaVuSerifCondensed-Italic", dejavu::serif_condensed::italic()),
        ("DejaVuSerifCondensed-BoldItalic", dejavu::serif_condensed::bold_italic()),
        ("DejaVuSansMono", dejavu::sans_mono::regular()),
        ("DejaVuSans", dejavu::sans::regular()),
    ];
    let for_maths = FOR_MATHS.split_whitespace().map(|name| {
        match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf")) {
            Some(Cow::Borrowed(file)) => (name, file),
            _ => unreachable!("{name} is built in"),
        }
    });
    let load = |(name, file)| Loaded {
        name,
        file,
        face: Face::parse(file, 0).expect("the built-in fonts are sound"),
    };
    for_text.into_iter().chain(for_maths).map(load).collect()
});

/// A position in `FONTS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Font(usize);

impl Font {
    pub const TEXT: Self = Self(0);
    pub const CODE: Self = Self(4);
    /// It has the most signs.
    const SANS: Self = Self(5);

    pub fn of_text(is_bold: bool, is_italic: bool) -> Self {
        Self(usize::from(is_bold) + 2 * usize::from(is_italic))
    }

    /// By RaTeX's name for it.
    pub fn of_maths(name: &str) -> Option<Self> {
        FONTS.iter().position(|font| font.name == name).map(Self)
    }

    pub fn loaded(self) -> &'static Loaded {
        &FONTS[self.0]
    }

    pub fn glyph(self, c: char) -> Option<GlyphId> {
        self.loaded().face.glyph_index(c)
    }

    /// Itself, or a font that has the letter which it lacks.
    pub fn for_letter(self, c: char) -> Self {
        let mut fonts = [self, Self::TEXT, Self::SANS].into_iter();
        fonts.find(|font| font.glyph(c).is_some()).unwrap_or(self)
    }

    pub fn in_ems(self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.loaded().face.units_per_em())
    }

    /// A letter's width at size 1.
    pub fn advance(self, c: char) -> f32 {
        let glyph = self.glyph(c).unwrap_or_default();
        self.in_ems(self.loaded().face.glyph_hor_advance(glyph).unwrap_or(0))
    }
}
