//! The files that come into the app and go out of it.

mod conversion;
mod needs;
mod opening;
mod saving;
#[cfg(test)]
mod tests;

use serde::Deserialize;

use super::{Answer, Workspace, reply};
use saving::Download;

#[derive(Deserialize)]
#[serde(
    tag = "method",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Request {
    /// What the user's file `name` is, whose bytes have been put at the path `held_at`.
    Open { name: String, held_at: String },
    /// The open document in another format. A picture is of the game at the cursor.
    Save { format: Download, cursor: usize },
    /// What the open document takes from other files.
    Needs,
}

pub fn answer(workspace: &Workspace, request: Request) -> Answer {
    match request {
        Request::Open { name, held_at } => reply(opening::open(workspace, &name, &held_at)?),
        Request::Save { format, cursor } => reply(saving::save(workspace, format, cursor)?),
        Request::Needs => reply(needs::of(workspace)?),
    }
}
