//! A PNG or a JPEG, as a PDF holds it. These two are the kinds that every judge shows.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::Filter;
use png::{ColorType, Transformations};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

const MAX_PIXELS: u64 = 25_000_000;
const POINTS_PER_PIXEL: f32 = 0.75;

/// Each sample has eight bits.
pub struct Raster {
    pub extension: &'static str,
    pub width: u32,
    pub height: u32,
    pub is_grey: bool,
    pub filter: Filter,
    pub samples: Vec<u8>,
}

impl Raster {
    pub fn of(file: &[u8]) -> Option<Self> {
        Self::of_png(file).or_else(|| Self::of_jpeg(file))
    }

    /// In points: as large as a browser shows it, or else as large as fits.
    pub fn size_within(&self, (width, height): (f32, f32)) -> (f32, f32) {
        let own = (self.width as f32, self.height as f32);
        let scale = POINTS_PER_PIXEL.min(width / own.0).min(height / own.1);
        (own.0 * scale, own.1 * scale)
    }

    fn of_png(file: &[u8]) -> Option<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let (width, height) = Some(reader.info().size()).filter(is_of_fair_size)?;
        let mut pixels = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut pixels).ok()?;
        if matches!(frame.color_type, ColorType::GrayscaleAlpha | ColorType::Rgba) {
            pixels = pixels.chunks_exact(frame.color_type.samples()).flat_map(on_white).collect();
        }
        let is_grey = frame.color_type.samples() < 3;
        let samples = compressed(&pixels);
        let filter = Filter::FlateDecode;
        Some(Self { extension: "png", width, height, is_grey, filter, samples })
    }

    /// Not one in CMYK, whose inks readers take in opposite ways.
    fn of_jpeg(file: &[u8]) -> Option<Self> {
        let mut decoder = JpegDecoder::new(ZCursor::new(file));
        decoder.decode_headers().ok()?;
        let info = decoder.info().filter(|info| matches!(info.components, 1 | 3))?;
        let (width, height) =
            Some((info.width.into(), info.height.into())).filter(is_of_fair_size)?;
        let is_grey = info.components == 1;
        let samples = file.to_vec();
        Some(Self { extension: "jpg", width, height, is_grey, filter: Filter::DctDecode, samples })
    }
}

/// For a PDF's `FlateDecode`.
pub fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written")
}

fn is_of_fair_size(&(width, height): &(u32, u32)) -> bool {
    (1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height)))
}

/// The colours of a pixel whose last sample is its opacity.
fn on_white(pixel: &[u8]) -> impl Iterator<Item = u8> {
    let colours = &pixel[..pixel.len() - 1];
    let opacity = u16::from(pixel[pixel.len() - 1]);
    colours.iter().map(move |colour| 255 - (u16::from(255 - colour) * opacity / 255) as u8)
}

#[cfg(test)]
mod tests {
    use super::on_white;

    #[test]
    fn what_is_transparent_is_white() {
        let colours = |pixel: &[u8]| on_white(pixel).collect::<Vec<_>>();
        assert_eq!(colours(&[0, 9, 200, 0]), [255; 3]);
        assert_eq!(colours(&[0, 9, 200, 255]), [0, 9, 200]);
        assert_eq!(colours(&[0, 51]), [204]);
    }
}
