//! Writes each line back in the encoding that it was read in.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Rewrite;
use crate::limits::GAME_BYTES;

/// No game that can be read comes near this, even as UTF-16.
const MOST_KEPT: usize = 8 * GAME_BYTES;

/// The bytes that have been read but not yet rewritten. One file can mix UTF-8 and Windows-1252.
#[derive(Default)]
pub struct Original {
    bytes: RefCell<VecDeque<u8>>,
    encoding: std::cell::OnceCell<&'static Encoding>,
}

/// A reader that leaves a copy with an [`Original`].
pub struct Recorder<'a, R> {
    reader: R,
    original: &'a Original,
}

impl<R: Read> Read for Recorder<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        let mut bytes = self.original.bytes.borrow_mut();
        if bytes.len() < MOST_KEPT {
            bytes.extend(buffer.get(..count).unwrap_or_default());
        }
        Ok(count)
    }
}

impl Original {
    pub fn record<R>(&self, reader: R) -> Recorder<'_, R> {
        Recorder {
            reader,
            original: self,
        }
    }

    /// The bytes of the next lines, after the byte-order mark if they are the first.
    pub fn encode(&self, rewrites: &[Rewrite]) -> io::Result<Vec<u8>> {
        let (mut bytes, mut out) = (self.bytes.borrow_mut(), Vec::new());
        let own = *self.encoding.get_or_init(|| {
            let (encoding, mark) = Encoding::for_bom(bytes.make_contiguous()).unwrap_or((UTF_8, 0));
            out.extend(bytes.drain(..mark));
            encoding
        });
        for Rewrite { old, new } in rewrites {
            let mut take = |encoding: &&'static Encoding| {
                let line = encoded(old, encoding);
                let fits = bytes.iter().take(line.len()).eq(&line);
                fits.then(|| drop(bytes.drain(..line.len()))).is_some()
            };
            let choices = if own == UTF_8 {
                &[UTF_8, WINDOWS_1252][..]
            } else {
                &[own]
            };
            let encoding = choices.iter().copied().find(&mut take).ok_or_else(|| {
                io::Error::other("its text is damaged, so some would be lost; save it as UTF-8")
            })?;
            let line = encoded(new, encoding);
            // Without its no-break spaces, a line may happen to read as other text in UTF-8.
            let misread = encoding == WINDOWS_1252 && str::from_utf8(&line).is_ok();
            out.extend_from_slice(if misread { new.as_bytes() } else { &line });
        }
        Ok(out)
    }
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}
