//! The requests of one part of the app.

use serde::Deserialize;

use super::{Answer, Workspace};

#[derive(Deserialize)]
#[serde(
    tag = "method",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Request {}

pub fn answer(_workspace: &mut Workspace, request: Request) -> Answer {
    match request {}
}
