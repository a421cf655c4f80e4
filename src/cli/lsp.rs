//! `scoresheet lsp`

use super::console::Console;
use super::{Outcome, Stop};

#[derive(clap::Args)]
pub struct Lsp {}

impl Lsp {
    pub fn run(&self, _: &mut Console) -> Outcome {
        Err(Stop::Failed("this command is not built yet".into()))
    }
}
