//! Writes the open document in the formats that can be downloaded.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::conversion::{Input, Note, Written, convert};
use crate::app::Workspace;
use crate::ast::Format;
use crate::convert::Target;
use crate::editor::ShownGame;
use crate::files::Files;
use crate::output::picture::{Report, ReportFormat};
use crate::syntax::format_of;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Download {
    Game,
    Gcg,
    Csv,
    Html,
    Svg,
}

pub fn save(workspace: &mut Workspace, format: Download, cursor: usize) -> Result<Written, String> {
    match format {
        Download::Game => write(workspace, Target::Game),
        Download::Gcg => write(workspace, Target::Gcg),
        Download::Csv => write(workspace, Target::Csv),
        Download::Html => draw(workspace, ReportFormat::Html, cursor),
        Download::Svg => draw(workspace, ReportFormat::Svg, cursor),
    }
}

fn write(workspace: &mut Workspace, target: Target) -> Result<Written, String> {
    let has_season = !workspace.document()?.seasons().is_empty();
    let neighbours = if has_season {
        other_game_files(workspace)
    } else {
        Vec::new()
    };
    let open = workspace.open();
    let input = Input {
        name: &open.name,
        bytes: open.text.as_bytes(),
        neighbours: &neighbours,
    };
    Ok(convert(Arc::new(workspace.files().clone()), &input, target))
}

fn other_game_files(workspace: &Workspace) -> Vec<PathBuf> {
    let own_name = Path::new(&workspace.open().name);
    let paths = workspace.files().list(Path::new(".")).unwrap_or_default();
    let names = paths.iter().filter_map(|path| path.file_name());
    names
        .map(PathBuf::from)
        .filter(|name| name != own_name && format_of(name) == Some(Format::Game))
        .collect()
}

/// Draws every game on a page, or the game at the cursor as a picture.
fn draw(workspace: &mut Workspace, format: ReportFormat, cursor: usize) -> Result<Written, String> {
    let cursor_line = workspace.position(cursor).line;
    let document = workspace.document()?;
    let games = document.shown_games();
    let at_cursor = ShownGame::index_at(&games, cursor_line);
    let faults = document.faults_of_shown_games();
    let mut report = Report::new(format, None);
    let mut notes = Vec::new();
    for (index, (game, faults)) in games.iter().zip(faults).enumerate() {
        if format == ReportFormat::Svg && index != at_cursor {
            continue;
        }
        report.add_reviewed(game.card.clone(), None, faults);
        if let Some((fault, line)) = game.obstacle() {
            notes.push(Note {
                is_error: true,
                place: line.map(|line| format!("line {line}")),
                message: format!("not all of this game is drawn: {}", fault.message),
                advice: fault.help.clone(),
            });
        }
    }
    report.add_seasons(document.seasons().iter().cloned());
    let texts = match report.draw() {
        Ok(text) => vec![text],
        Err(error) if notes.is_empty() => return Err(error.to_string()),
        Err(_) => Vec::new(),
    };
    Ok(Written { texts, notes })
}
