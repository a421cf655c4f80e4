//! Tells what a user's file is, and makes a document of it if it holds games.

use std::io::Read;
use std::path::Path;

use serde::Serialize;

use super::conversion::{Input, Note, convert};
use crate::app::Workspace;
use crate::ast::Format;
use crate::convert::Target;
use crate::files::Files;
use crate::limits::GAME_BYTES;
use crate::rules::{WordList, is_toml};
use crate::source::{Source, decode, lines};
use crate::syntax::{LetterFormat, format_of, is_workbook, read_letter_file};

/// How many of a file's lines are enough to tell a table of letters.
const SAMPLE_LINES: usize = 300;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Opened {
    /// A `.game` or GCG file, which is edited as it is.
    Document {
        text: String,
    },
    /// Any other file of games, written as `.game`. There is no text if it has no game to write.
    Sheet {
        text: Option<String>,
        notes: Vec<Note>,
    },
    Table,
    Words,
}

pub fn open(workspace: &Workspace, name: &str, held_at: &str) -> Result<Opened, String> {
    let mut bytes = Vec::new();
    let file = workspace.files().open(Path::new(held_at));
    file.and_then(|mut file| file.read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    let path = Path::new(name);
    let text = if is_workbook(path) {
        None
    } else {
        decode(&bytes)
    };
    let opened = match (format_of(path), text) {
        (Some(Format::Game | Format::Gcg), Some(text)) => Opened::Document { text },
        (_, Some(text)) if is_toml(name) || is_letter_table(name, &text) => Opened::Table,
        (None, Some(text)) if WordList::resembles(&text) => Opened::Words,
        // The readers of games also have the words for a file that is no text at all.
        _ => import(workspace, name, &bytes),
    };
    match &opened {
        Opened::Document { text }
        | Opened::Sheet {
            text: Some(text), ..
        } if text.len() > GAME_BYTES => Err(format!(
            "it has more than {} MiB of games; split it, or use the `scoresheet` command",
            GAME_BYTES >> 20
        )),
        _ => Ok(opened),
    }
}

fn import(workspace: &Workspace, name: &str, bytes: &[u8]) -> Opened {
    let input = Input {
        name,
        bytes,
        neighbours: &[],
    };
    let mut written = convert(workspace.shared_files(), &input, Target::Game);
    Opened::Sheet {
        text: written.texts.pop(),
        notes: written.notes,
    }
}

/// Whether most of a file's rows give a value to a single letter. A sheet of bowlers and their
/// totals has the same shape, but its names are longer.
fn is_letter_table(name: &str, text: &str) -> bool {
    let Some(format) = LetterFormat::of(name) else {
        return false;
    };
    let sample: String = lines(text).take(SAMPLE_LINES).collect();
    let source = Source::new(name.into(), sample, 1);
    let rows = read_letter_file(&source, format);
    let letter_rows = rows.iter().flatten().filter(|row| {
        let mut tiles = row.tiles.iter();
        tiles.any(|tile| source.slice(tile.name).chars().count() == 1)
    });
    format == LetterFormat::Quackle || letter_rows.count() * 2 > rows.len()
}
