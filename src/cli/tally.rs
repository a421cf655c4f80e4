//! Counts the files, games and faults of a run, for its last line and its exit status.

use std::process::ExitCode;

use crate::text::counted;

/// What a run has met so far.
#[derive(Default)]
pub struct Tally {
    /// The files that were read to their end.
    pub files: usize,
    /// The paths that could not be read or written.
    pub failed_paths: usize,
    pub games: usize,
    pub errors: usize,
    pub warnings: usize,
    files_with_faults: usize,
    faults_in_earlier_files: usize,
}

impl Tally {
    /// The errors and warnings together.
    pub fn faults(&self) -> usize {
        self.errors + self.warnings
    }

    /// Counts a file, which has all the faults since the file before.
    pub fn end_file(&mut self) {
        self.files += 1;
        self.blame_one_file();
    }

    /// Counts one more file with faults, if there have been any since the last such file.
    pub fn blame_one_file(&mut self) {
        if self.faults() > self.faults_in_earlier_files {
            self.files_with_faults += 1;
        }
        self.faults_in_earlier_files = self.faults();
    }

    /// The run in one line: `3 files, 40 games: 2 errors and 0 warnings in 1 file`.
    pub fn summary(&self) -> String {
        let files = counted(self.files, "file");
        let games = counted(self.games, "game");
        let mut line = format!("{files}, {games}: ");
        if self.faults() == 0 {
            line += "no errors or warnings";
        } else {
            let errors = counted(self.errors, "error");
            let warnings = counted(self.warnings, "warning");
            line += &format!("{errors} and {warnings}");
            if self.files != 1 {
                line += &format!(" in {}", counted(self.files_with_faults, "file"));
            }
        }
        if self.failed_paths > 0 {
            line += &format!("; {} failed", counted(self.failed_paths, "path"));
        }
        line
    }

    /// The exit status. In a `strict` run a warning counts as an error.
    pub fn status(&self, strict: bool) -> ExitCode {
        if self.failed_paths > 0 {
            ExitCode::from(2)
        } else if self.errors > 0 || (strict && self.warnings > 0) {
            ExitCode::from(1)
        } else {
            ExitCode::SUCCESS
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_counts_only_the_files_that_have_faults() {
        let mut tally = Tally::default();
        tally.games += 3;
        tally.errors += 2;
        tally.end_file();
        assert_eq!(tally.summary(), "1 file, 3 games: 2 errors and 0 warnings");

        tally.end_file();
        tally.failed_paths += 1;
        assert_eq!(
            tally.summary(),
            "2 files, 3 games: 2 errors and 0 warnings in 1 file; 1 path failed"
        );
    }

    #[test]
    fn a_warning_fails_only_a_strict_run() {
        let mut tally = Tally::default();
        tally.warnings += 1;
        assert_eq!(tally.status(false), ExitCode::SUCCESS);
        assert_eq!(tally.status(true), ExitCode::from(1));
    }
}
