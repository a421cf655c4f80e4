//! `scoresheet convert`

use super::console::Console;
use super::{Outcome, Stop};

#[derive(clap::Args)]
pub struct Convert {}

impl Convert {
    pub fn run(&self, _: &mut Console) -> Outcome {
        Err(Stop::Failed("this command is not built yet".into()))
    }
}
