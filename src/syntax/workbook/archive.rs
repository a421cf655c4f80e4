//! Measures the zip archive that an `.xlsx` or `.ods` file is.
//!
//! The sizes that an archive states may be false, so every part is unpacked and counted, in flat
//! memory, and the count stops as soon as it passes the limit.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::refusal::{Excess, Refusal};
use crate::limits;

/// An archive that is read from memory.
pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// About how much memory calamine takes for one style, apart from its texts.
const STYLE_BYTES: u64 = 512;
/// The longest tag or text in a part that is XML. A spreadsheet's longest cell is far shorter.
const LONGEST_STRETCH: u64 = 4 << 20;

/// Opens the archive, unless it is damaged or unpacks to too much.
pub fn open(bytes: &[u8]) -> Result<Archive<'_>, Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Refusal::Unreadable)?;
    let mut room = limits::UNPACKED_BYTES;
    let mut block = vec![0; 32 << 10];
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(|_| Refusal::Unreadable)?;
        if part.size() > room {
            return Err(Excess::UnpackedBytes.into());
        }
        let name = String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase();
        // What the archive states is only trusted to make a refusal quicker.
        if is_held_whole(&name) && part.size() > limits::WORKBOOK_TEXT_BYTES {
            return Err(Excess::Tables.into());
        }
        let size = PartSize::measure(&mut part, room, &mut block)?;
        if size.takes_too_much_memory(&name) {
            return Err(Excess::Tables.into());
        }
        room -= size.bytes;
    }
    Ok(archive)
}

/// Whether calamine keeps all that the part called `name` says, as it does the shared texts.
fn is_held_whole(name: &str) -> bool {
    ["sharedstrings.xml", "workbook.xml", ".rels"]
        .iter()
        .any(|ending| name.ends_with(ending))
}

/// The size of one unpacked part.
#[derive(Default)]
struct PartSize {
    bytes: u64,
    tags: u64,
    /// The most bytes from the start of one tag to the start of the next.
    longest_stretch: u64,
}

impl PartSize {
    /// Unpacks a part through `block`, and refuses it once it has more than `room` bytes.
    fn measure(part: &mut impl Read, room: u64, block: &mut [u8]) -> Result<Self, Refusal> {
        let mut size = Self::default();
        let mut last_tag = 0;
        loop {
            let count = part.read(block).map_err(|_| Refusal::Unreadable)?;
            if count == 0 {
                size.longest_stretch = size.longest_stretch.max(size.bytes - last_tag);
                return Ok(size);
            }
            for offset in memchr::memchr_iter(b'<', &block[..count]) {
                let tag = size.bytes + offset as u64;
                size.tags += 1;
                size.longest_stretch = size.longest_stretch.max(tag - last_tag);
                last_tag = tag;
            }
            size.bytes += count as u64;
            if size.bytes > room {
                return Err(Excess::UnpackedBytes.into());
            }
        }
    }

    /// Whether calamine would hold too much of the part called `name` at one time.
    fn takes_too_much_memory(&self, name: &str) -> bool {
        if name.ends_with(".xml") && self.longest_stretch > LONGEST_STRETCH {
            return true;
        }
        if name.starts_with("xl/") && name.ends_with("styles.xml") {
            // Every style gets its own copy of the name of its font and of its number format.
            return self.tags * (STYLE_BYTES + self.longest_stretch) > limits::UNPACKED_BYTES;
        }
        is_held_whole(name) && self.bytes > limits::WORKBOOK_TEXT_BYTES
    }
}
