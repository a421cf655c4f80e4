//! Writes the open document in the formats that can be downloaded.

use serde::Deserialize;

use super::conversion::{Input, Note, Written, convert};
use crate::app::Workspace;
use crate::convert::Target;
use crate::editor::ShownGame;
use crate::output::picture::{Report, ReportFormat};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Download {
    Game,
    Gcg,
    Csv,
    Html,
    Svg,
}

pub fn save(workspace: &Workspace, format: Download, cursor: usize) -> Result<Written, String> {
    match format {
        Download::Game => write(workspace, Target::Game),
        Download::Gcg => write(workspace, Target::Gcg),
        Download::Csv => write(workspace, Target::Csv),
        Download::Html => draw(workspace, ReportFormat::Html, cursor),
        Download::Svg => draw(workspace, ReportFormat::Svg, cursor),
    }
}

fn write(workspace: &Workspace, target: Target) -> Result<Written, String> {
    let document = workspace.document()?;
    let neighbours = if document.seasons().is_empty() {
        Vec::new()
    } else {
        document.neighbour_names()
    };
    let open = workspace.open();
    let input = Input {
        name: &open.name,
        bytes: open.text.as_bytes(),
        neighbours: &neighbours,
    };
    Ok(convert(workspace.shared_files(), &input, target))
}

/// Draws every game on a page, or the game at the cursor as a picture.
fn draw(workspace: &Workspace, format: ReportFormat, cursor: usize) -> Result<Written, String> {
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
