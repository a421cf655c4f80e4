//! Finds the files of a run that hold only settings, and that nothing includes.
//!
//! Settings count only in their own file, so a roster that merely stands beside the games changes
//! no score. Any later file may still include it, so the answer is known only when the run ends.

use std::io;
use std::path::Path;

use super::console::Console;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Engine, Findings};
use crate::source::Location;
use crate::text::clip;

/// Is shown the findings of each batch, in the order of the input.
#[derive(Default)]
pub struct SettingsFiles {
    /// The files so far that have settings and no game.
    found: Vec<SettingsFile>,
    /// The file that is being read, for as long as it has settings and no game.
    current: Option<SettingsFile>,
}

struct SettingsFile {
    first_setting: Location,
    /// Whether the run's summary counts it among the files with faults already.
    has_faults: bool,
}

impl SettingsFiles {
    pub fn add_batch(&mut self, findings: &Findings) {
        if findings.games > 0 {
            self.current = None;
        } else if let Some(setting) = &findings.first_default {
            self.current = Some(SettingsFile {
                first_setting: setting.clone(),
                has_faults: !findings.faults.is_empty(),
            });
        }
    }

    /// Ends a file that has been read to its end.
    pub fn end_file(&mut self) {
        self.found.extend(self.current.take());
    }

    /// Ends a file whose unread part may hold games.
    pub fn abandon_file(&mut self) {
        self.current = None;
    }

    /// Warns of each that nothing has included. One that is checked by itself is no mistake.
    pub fn report_unused(self, engine: &Engine, console: &mut Console) -> io::Result<()> {
        if console.paths() < 2 {
            return Ok(());
        }
        for file in self.found {
            if !engine.has_included(Path::new(file.first_setting.source.name())) {
                console.report_late(unused_setting(file.first_setting), file.has_faults)?;
            }
        }
        Ok(())
    }
}

fn unused_setting(setting: Location) -> Diagnostic {
    let path = clip(setting.source.name()).to_string();
    let message = "these settings apply to no game: their file has none, and nothing includes it";
    let help = format!(
        "put an `include` line that names this file above the first game of each file that needs \
         it, or give `--include {path}`"
    );
    Diagnostic::new(Code::UnusedSetting, setting, message)
        .help(help)
        .shared()
}
