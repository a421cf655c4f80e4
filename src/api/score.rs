//! Scores a file, and has the loop over a file's batches that converting and solving use too.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::diagnostic::Diagnostic;
use super::report::Report;
use super::scorer::Scorer;
use crate::diagnostic::Reported;
use crate::engine::{Batch, Count, Findings};
use crate::scorecard::Scorecard;

impl Scorer {
    /// Scores `text` as if it were the file `name`, whose extension picks the reader.
    ///
    /// A game can name a table or a word list by its path. That file is then read from the disk,
    /// unless the scorer was given other [`files`](Self::files).
    pub fn score_str(&self, name: &str, text: &str) -> Report {
        self.score_bytes(name, text.as_bytes())
    }

    /// Scores the bytes of a file: a workbook, or text in any encoding that the command reads.
    ///
    /// ```
    /// let windows_1252 = b"L\xE9a: X 7/ 9-";
    /// let report = scoresheet::Scorer::new().score_bytes("night.game", windows_1252);
    /// assert_eq!(report.games()[0].players()[0].name(), Some("Léa"));
    /// ```
    pub fn score_bytes(&self, name: &str, bytes: &[u8]) -> Report {
        // Reading from memory cannot fail.
        self.score(Path::new(name), bytes).unwrap_or_default()
    }

    /// Scores a file: a workbook, or text in any encoding that the command reads.
    ///
    /// # Errors
    ///
    /// Only if the file cannot be read. Faults in its text are the report's diagnostics.
    pub fn score_file(&self, path: impl AsRef<Path>) -> io::Result<Report> {
        let path = path.as_ref();
        self.score(path, self.files.open(path)?)
    }

    fn score(&self, path: &Path, reader: impl Read) -> io::Result<Report> {
        let mut cards = Vec::new();
        let mut keep = |card: &Scorecard| cards.push(Arc::new(card.clone()));
        let diagnostics = self.each_batch(path, reader, |batch| batch.score(&mut keep))?;
        Ok(Report::new(cards, diagnostics))
    }

    /// Does `work` on each batch of the text of the file `name`, and gathers the diagnostics.
    pub(super) fn each_batch_of_text(
        &self,
        name: &str,
        text: &str,
        work: impl FnMut(Batch) -> Findings,
    ) -> Vec<Diagnostic> {
        // Reading from memory cannot fail.
        self.each_batch(Path::new(name), text.as_bytes(), work)
            .unwrap_or_default()
    }

    /// Does `work` on each batch of a file in turn, and gathers the diagnostics. A fault in a table
    /// is given once, however many games use the table.
    fn each_batch(
        &self,
        path: &Path,
        reader: impl Read,
        mut work: impl FnMut(Batch) -> Findings,
    ) -> io::Result<Vec<Diagnostic>> {
        let mut faults = Vec::new();
        let mut count = Count::default();
        for batch in self.engine.open(path, reader)? {
            let findings = work(batch?);
            faults.extend(findings.faults);
            count.add(findings.count);
        }
        faults.extend(count.finish());

        let mut reported = Reported::default();
        faults.retain(|fault| reported.is_new(fault));
        Ok(Diagnostic::wrap_all(faults))
    }
}
