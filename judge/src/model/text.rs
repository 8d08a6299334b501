//! Text as any editor saves it (CRLF, a BOM, UTF-16 with a BOM), and small edits to text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use oem_cp::code_table::DECODING_TABLE_CP737;
use unicode_normalization::UnicodeNormalization;

/// Reads it as UTF-8 with LF. Bytes that are not valid UTF-8 pass through unchanged.
pub fn normalized(raw: impl Read) -> impl Read {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw);
    WithoutCr { inner: BufReader::new(decoded) }
}

/// Reads text as any editor saves it. What is not valid UTF-8 even then is replaced.
pub fn decode_text(raw: &[u8]) -> String {
    let mut bytes = Vec::new();
    // Reading from memory cannot fail.
    let _ = normalized(raw).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

struct WithoutCr<R> {
    inner: R,
}

impl<R: BufRead> Read for WithoutCr<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while filled < out.len() {
            let available = self.inner.fill_buf()?;
            let available = &available[..available.len().min(out.len() - filled)];
            if available.is_empty() {
                break;
            }
            let plain = available.iter().position(|&byte| byte == b'\r').unwrap_or(available.len());
            out[filled..filled + plain].copy_from_slice(&available[..plain]);
            filled += plain;
            let met_cr = plain < available.len();
            self.inner.consume(plain + usize::from(met_cr));
            if met_cr && self.inner.fill_buf()?.first() != Some(&b'\n') {
                out[filled] = b'\r';
                filled += 1;
            }
        }
        Ok(filled)
    }
}

/// Greek Windows zips names in code page 737, and macOS parts accents from their letters.
pub fn decode_file_name(raw: &[u8]) -> String {
    match str::from_utf8(raw) {
        Ok(name) => name.nfc().collect(),
        Err(_) => decode_greek_code_page(raw),
    }
}

pub fn decode_greek_code_page(raw: &[u8]) -> String {
    oem_cp::decode_string_complete_table(raw, &DECODING_TABLE_CP737)
}

/// At most `limit` characters, with a mark where more followed.
pub fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// Replaces `old` wherever it is not part of a longer name or path.
pub fn with_word(text: &str, old: &str, new: &str) -> String {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut changed = String::new();
    let mut copied = 0;
    for (at, _) in text.match_indices(old) {
        let before = &text[..at];
        let after = &text[at + old.len()..];
        let runs_on = old.ends_with(is_in_name) && after.starts_with(is_in_name);
        if !(runs_on || before.ends_with(is_in_name) || before.ends_with("::")) {
            changed += &text[copied..at];
            changed += new;
            copied = at + old.len();
        }
    }
    changed + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(raw: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        normalized(raw).read_to_end(&mut bytes).unwrap();
        bytes
    }

    #[test]
    fn every_windows_encoding_gives_the_same_text() {
        let units = || "\u{feff}ΝΑΙ\r\n2\r\n".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for raw in [&little, &big, "\u{feff}ΝΑΙ\r\n2\r\n".as_bytes(), "ΝΑΙ\n2\n".as_bytes()] {
            assert_eq!(plain(raw), "ΝΑΙ\n2\n".as_bytes());
        }
    }

    #[test]
    fn only_a_cr_before_an_lf_goes_even_across_buffers() {
        assert_eq!(plain(b"a\rb\xff\r"), b"a\rb\xff\r");
        assert_eq!(plain(&b"x\r\n".repeat(20_000)), b"x\n".repeat(20_000));
    }
}
