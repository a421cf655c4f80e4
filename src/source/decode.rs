//! Turns bytes into text. This is the edge of the library: all else takes text.
//!
//! `encoding_rs_io` turns UTF-16 with a byte-order mark into UTF-8, and lets any other file pass
//! as it is. A line that is then not UTF-8 is read as Windows-1252.

use std::borrow::Cow;
use std::io::{self, BufReader, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::limits::LINE_BYTES;

/// How much is read at a time.
const BLOCK: usize = 64 << 10;
/// Most files are one game, and fit in this much without growing their buffer.
const SMALL_FILE: usize = 2 << 10;
/// How much UTF-16 is decoded at a time. Every file pays for clearing this, and few are UTF-16.
const UTF16_BUFFER: usize = 256;
const UTF8_MARK: &[u8] = "\u{FEFF}".as_bytes();
/// An overlong line keeps this much, so that a reader can still tell that it was too long.
const KEPT_OF_LONG_LINE: usize = LINE_BYTES + 4;

/// Reads a stream as text, some whole lines at a time, in flat memory.
pub struct TextReader<R> {
    bytes: DecodeReaderBytes<BufReader<R>, [u8; UTF16_BUFFER]>,
    /// What has been read but not yet given out.
    pending: Vec<u8>,
    has_utf8_mark: bool,
    has_ended: bool,
    bytes_read: u64,
}

impl<R: Read> TextReader<R> {
    pub fn new(bytes: R) -> io::Result<Self> {
        let mut reader = Self {
            bytes: as_utf8(BufReader::with_capacity(SMALL_FILE, bytes))?,
            pending: Vec::with_capacity(SMALL_FILE),
            has_utf8_mark: false,
            has_ended: false,
            bytes_read: 0,
        };
        reader.read_block()?;
        if reader.pending.starts_with(UTF8_MARK) {
            reader.has_utf8_mark = true;
            reader.pending.drain(..UTF8_MARK.len());
        }
        Ok(reader)
    }

    pub fn has_utf8_mark(&self) -> bool {
        self.has_utf8_mark
    }

    #[cfg(feature = "cli")]
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// The start of the file, until [`Self::next_lines`] is first called.
    pub fn start(&self) -> &[u8] {
        &self.pending
    }

    /// The next run of whole lines, or `None` at the end.
    pub fn next_lines(&mut self) -> io::Result<Option<String>> {
        while !self.has_ended {
            // A CR at the very end may be half of a CRLF.
            let settled = self.pending.strip_suffix(b"\r").unwrap_or(&self.pending);
            if let Some(last_line_end) = memchr::memrchr2(b'\n', b'\r', settled) {
                let rest = self.pending.split_off(last_line_end + 1);
                let lines = std::mem::replace(&mut self.pending, rest);
                return Ok(Some(to_text(lines)));
            }
            if settled.len() > KEPT_OF_LONG_LINE {
                // The `?` keeps a line whose start is all spaces from passing for an empty one.
                self.pending.splice(KEPT_OF_LONG_LINE..settled.len(), *b"?");
            }
            self.read_block()?;
        }
        let lines = std::mem::take(&mut self.pending);
        Ok((!lines.is_empty()).then(|| to_text(lines)))
    }

    /// Always reads a whole block, so that a pipe and a file are cut at the same places.
    fn read_block(&mut self) -> io::Result<()> {
        let mut block = self.bytes.by_ref().take(BLOCK as u64);
        let count = block.read_to_end(&mut self.pending)?;
        self.bytes_read += count as u64;
        self.has_ended = count < BLOCK;
        Ok(())
    }
}

/// The whole of a file as text, with no line cut. `None` if it is not text at all.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let mut utf8 = Vec::with_capacity(bytes.len());
    as_utf8(bytes).ok()?.read_to_end(&mut utf8).ok()?;
    if utf8.starts_with(UTF8_MARK) {
        utf8.drain(..UTF8_MARK.len());
    }
    (!is_binary(&utf8)).then(|| to_text(utf8))
}

/// Whether a file is not text at all, which a NUL near its start shows.
pub fn is_binary(bytes: &[u8]) -> bool {
    memchr::memchr(0, &bytes[..bytes.len().min(BLOCK)]).is_some()
}

/// Whether a file is UTF-16 with bytes that are no character, which are read as U+FFFD.
#[cfg(feature = "cli")]
pub fn is_damaged_utf16(mut file: impl Read) -> io::Result<bool> {
    let mut bytes = Vec::new();
    // Two bytes hold either mark of UTF-16, and are too few for that of UTF-8.
    file.by_ref().take(2).read_to_end(&mut bytes)?;
    let Some((encoding, _)) = encoding_rs::Encoding::for_bom(&bytes) else {
        return Ok(false);
    };
    file.read_to_end(&mut bytes)?;
    let (_, has_damage) = encoding.decode_with_bom_removal(&bytes);
    Ok(has_damage)
}

fn as_utf8<R: Read>(bytes: R) -> io::Result<DecodeReaderBytes<R, [u8; UTF16_BUFFER]>> {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build_with_buffer(bytes, [0; UTF16_BUFFER])
}

fn to_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let lines = error.as_bytes().split_inclusive(|b| b"\r\n".contains(b));
        lines.map(line_to_text).collect()
    })
}

fn line_to_text(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line).map_or_else(
        |_| WINDOWS_1252.decode_without_bom_handling(line).0,
        Cow::Borrowed,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs_of_lines(bytes: &[u8]) -> Vec<String> {
        let mut reader = TextReader::new(bytes).unwrap();
        std::iter::from_fn(|| reader.next_lines().unwrap()).collect()
    }

    fn utf16(text: &str) -> Vec<u8> {
        let units = std::iter::once(0xFEFF).chain(text.encode_utf16());
        units.flat_map(u16::to_be_bytes).collect()
    }

    #[test]
    fn each_line_has_its_own_encoding() {
        let text = runs_of_lines(b"Zo\xeb\nZo\xc3\xab\n").concat();
        assert_eq!(text, "Zoë\nZoë\n");
    }

    #[test]
    fn a_crlf_is_not_split_between_blocks() {
        let text = format!("a\n{}\r\nb", "x".repeat(BLOCK - 3));
        let runs = runs_of_lines(text.as_bytes());
        assert_eq!(runs.concat(), text);
        assert!(runs.iter().all(|run| !run.starts_with('\n')));
    }

    #[test]
    fn utf16_survives_the_edge_of_a_block() {
        let text = "a😀\n".repeat(BLOCK);
        assert_eq!(runs_of_lines(&utf16(&text)).concat(), text);
        assert_eq!(decode(&utf16(&text)), Some(text));
    }

    #[test]
    fn only_the_mark_of_utf8_is_remembered() {
        let has_mark = |bytes: &[u8]| TextReader::new(bytes).unwrap().has_utf8_mark();
        assert!(has_mark("\u{FEFF}X".as_bytes()));
        assert!(!has_mark(b"X"));
        assert!(!has_mark(&utf16("X")));
    }

    #[test]
    fn a_file_with_a_nul_is_not_text() {
        assert_eq!(decode(b"PK\x03\x04\0"), None);
    }

    #[test]
    fn a_huge_line_is_cut_and_the_next_is_kept() {
        let file = format!("{}\nnext", "x".repeat(40 * BLOCK));
        let text = runs_of_lines(file.as_bytes()).concat();
        assert!(text.ends_with("x?\nnext"));
        assert!((KEPT_OF_LONG_LINE..3 * BLOCK).contains(&text.len()));
    }
}
