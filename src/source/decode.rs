//! Bytes to text, a block of whole lines at a time.

use std::io::{self, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::line_end;
use crate::limits::LINE_BYTES;

const BLOCK: usize = 64 << 10;

/// How a file was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// With no mark. Any line that is not UTF-8 is read as Windows-1252.
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
    /// No text at all: there is a NUL near the start.
    Binary,
}

/// Reads a stream in flat memory. A line past the limit is cut just past it, so that a reader
/// can still tell that it was too long.
pub struct Decoder<R> {
    reader: R,
    encoding: Encoding,
    utf16: Option<encoding_rs::Decoder>,
    /// Read but not yet given out. UTF-16 has already been turned into UTF-8.
    pending: Vec<u8>,
    ended: bool,
    bytes_read: u64,
}

impl<R: Read> Decoder<R> {
    pub fn new(reader: R) -> io::Result<Self> {
        let (encoding, pending) = (Encoding::Utf8, Vec::new());
        let mut this = Self {
            reader,
            encoding,
            utf16: None,
            pending,
            ended: false,
            bytes_read: 0,
        };
        this.fill()?;
        if let Some((encoding, length)) = encoding_rs::Encoding::for_bom(&this.pending) {
            this.pending.drain(..length);
            this.encoding = match encoding {
                _ if encoding == UTF_16LE => Encoding::Utf16Le,
                _ if encoding == UTF_16BE => Encoding::Utf16Be,
                _ => Encoding::Utf8WithBom,
            };
            if this.encoding != Encoding::Utf8WithBom {
                this.utf16 = Some(encoding.new_decoder_without_bom_handling());
                this.transcode(0);
            }
        }
        if memchr::memchr(0, &this.pending).is_some() {
            this.encoding = Encoding::Binary;
            this.pending.clear();
            this.ended = true;
        }
        Ok(this)
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// What has been read and not given out: at first, the start of the file.
    pub fn peek(&self) -> &[u8] {
        &self.pending
    }

    /// The next run of whole lines, or `None` at the end.
    pub fn next_block(&mut self) -> io::Result<Option<String>> {
        loop {
            if self.ended {
                let bytes = std::mem::take(&mut self.pending);
                return Ok((!bytes.is_empty()).then(|| to_text(bytes)));
            }
            // A CR at the very end may be half of a CRLF.
            let settled = self.pending.strip_suffix(b"\r").unwrap_or(&self.pending);
            if let Some(last) = memchr::memrchr2(b'\n', b'\r', settled) {
                let rest = self.pending.split_off(last + 1);
                let bytes = std::mem::replace(&mut self.pending, rest);
                return Ok(Some(to_text(bytes)));
            }
            if settled.len() > LINE_BYTES + 4 {
                // The `?` keeps a line whose start is all spaces from passing for an empty one.
                self.pending.splice(LINE_BYTES + 4..settled.len(), *b"?");
            }
            self.fill()?;
        }
    }

    /// Always reads a whole block, so that a pipe and a file are cut at the same places.
    fn fill(&mut self) -> io::Result<()> {
        let from = self.pending.len();
        self.pending.reserve(BLOCK);
        let count = self
            .reader
            .by_ref()
            .take(BLOCK as u64)
            .read_to_end(&mut self.pending)?;
        self.bytes_read += count as u64;
        self.ended = count < BLOCK;
        self.transcode(from);
        Ok(())
    }

    fn transcode(&mut self, from: usize) {
        let Some(decoder) = &mut self.utf16 else {
            return;
        };
        let raw = self.pending.split_off(from);
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(raw.len()).unwrap_or(0));
        // The capacity is the decoder's own worst case, so it takes all of `raw`.
        let _ = decoder.decode_to_string(&raw, &mut text, self.ended);
        self.pending.extend_from_slice(text.as_bytes());
    }
}

fn to_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| line_by_line(error.as_bytes()))
}

fn line_by_line(mut bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    while !bytes.is_empty() {
        let (line, rest) = bytes.split_at(line_end(bytes).1);
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
        bytes = rest;
    }
    text
}

/// The whole of a small file as text, with no line cut. A binary file gives no text.
pub fn decode(bytes: &[u8]) -> (String, Encoding) {
    let encoding = Decoder::new(bytes).map_or(Encoding::Binary, |decoder| decoder.encoding);
    match encoding {
        Encoding::Binary => (String::new(), encoding),
        Encoding::Utf16Le | Encoding::Utf16Be => (UTF_16LE.decode(bytes).0.into_owned(), encoding),
        Encoding::Utf8WithBom => (line_by_line(&bytes[3..]), encoding),
        Encoding::Utf8 => (to_text(bytes.to_vec()), encoding),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blocks(bytes: &[u8]) -> Vec<String> {
        let mut decoder = Decoder::new(bytes).unwrap();
        std::iter::from_fn(|| decoder.next_block().unwrap()).collect()
    }

    #[test]
    fn each_line_has_its_own_encoding() {
        assert_eq!(blocks(b"Zo\xeb\nZo\xc3\xab\n").concat(), "Zoë\nZoë\n");
    }

    #[test]
    fn a_crlf_is_not_split_between_blocks() {
        let text = format!("a\n{}\r\nb", "x".repeat(BLOCK - 3));
        let blocks = blocks(text.as_bytes());
        assert_eq!(blocks.concat(), text);
        assert!(blocks.iter().all(|block| !block.starts_with('\n')));
    }

    #[test]
    fn utf16_survives_the_edge_of_a_block() {
        let text = "a😀\n".repeat(BLOCK);
        let units = std::iter::once(0xFEFF).chain(text.encode_utf16());
        let bytes: Vec<u8> = units.flat_map(u16::to_be_bytes).collect();
        assert_eq!(blocks(&bytes).concat(), text);
        assert_eq!(decode(&bytes), (text, Encoding::Utf16Be));
    }

    #[test]
    fn a_huge_line_is_cut_and_the_next_is_kept() {
        let text = blocks(format!("{}\nnext", "x".repeat(40 * BLOCK)).as_bytes()).concat();
        assert!(text.ends_with("x?\nnext") && (LINE_BYTES + 5..3 * BLOCK).contains(&text.len()));
    }
}
