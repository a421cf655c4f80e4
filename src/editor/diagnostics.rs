//! A document's mistakes, each with the range to underline and all its text in one message.
//!
//! A fault in a rule table has a link to its place in the table's file.

use std::path::{Path, PathBuf};

use super::document::Document;
use super::position::Range;
use super::section::Section;
use crate::diagnostic::Diagnostic as Fault;
use crate::source::Location;
use crate::text::{printable, printable_lines};

/// A mistake, as an editor shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The text to underline.
    pub range: Range,
    /// Whether this is an error, and not a warning.
    pub is_error: bool,
    /// The name of the kind of mistake, such as `wrong-score`.
    pub code: &'static str,
    /// What is wrong, with any label, arithmetic and help on the lines below.
    pub message: String,
    /// Other places that have a part in the mistake.
    pub related: Vec<Related>,
}

/// Another place that a diagnostic points to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Related {
    /// The file of the table that the place is in. It is `None` for the document itself.
    pub file: Option<PathBuf>,
    /// The place in that file.
    pub range: Range,
    /// The words to show there.
    pub message: String,
}

impl Document {
    /// The mistakes, game by game. One in something that many games use is given once.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let faults = self.distinct_faults();
        faults
            .map(|(section, fault)| self.diagnostic(section, fault))
            .collect()
    }

    /// How one of a section's faults is shown.
    pub(super) fn diagnostic(&self, section: &Section, fault: &Fault) -> Diagnostic {
        let location = &fault.location;
        let is_in_document = self.file.holds(location);

        let mut lines = vec![fault.message.clone()];
        lines.extend(fault.label.clone());
        lines.extend(fault.detail.clone());
        let mut related = Vec::new();
        let mut point_to = |place: &Location, label: &str| match self.related(place, label) {
            Some(link) => related.push(link),
            None => lines.push(format!("{label} ({})", place.source.name())),
        };
        if !is_in_document {
            point_to(location, "the fault is here");
        }
        for label in &fault.others {
            point_to(&label.location, &label.text);
        }
        if let Some(help) = &fault.help {
            lines.push(format!("help: {help}"));
        }

        let mut message = printable_lines(&lines.join("\n"));
        if !is_in_document {
            let table = printable(location.source.name());
            message = format!("{table}:{}: {message}", location.start().line);
        }
        Diagnostic {
            range: self.range_to_underline(section, location),
            is_error: fault.is_error(),
            code: fault.code.name(),
            message,
            related,
        }
    }

    /// A link to a place, unless there is no file to open, as for a built-in table.
    fn related(&self, place: &Location, label: &str) -> Option<Related> {
        let mut file = None;
        if !self.file.holds(place) {
            let files = self.file.engine.table_store().files();
            file = Some(files.canonical(Path::new(place.source.name()))?);
        }
        Some(Related {
            file,
            range: Range::of(&place.source, place.span),
            message: printable_lines(label),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::editor::Position;
    use crate::editor::testing::{codes, open, open_with, range};
    use crate::files::MemoryFiles;

    const TWO_HOUSE_GAMES: &str = "bowling\nscrabble\nletters house\nscrabble\nletters house\n";

    fn faulty_table() -> MemoryFiles {
        MemoryFiles::new().with(
            "rules/letters/house.toml",
            "extends = 'english'\ntilse = 1\n",
        )
    }

    #[test]
    fn columns_count_utf16_after_wide_characters_and_emoji() {
        let found = open("bowling\r\n🎳美: X 56\r\n").diagnostics();
        assert_eq!(found[0].range.end, Position::new(1, 9));
    }

    #[test]
    fn a_fault_in_a_table_is_given_once() {
        let document = open_with(faulty_table(), TWO_HOUSE_GAMES);
        assert_eq!(codes(&document), ["bad-table"]);
    }

    #[test]
    fn a_fault_in_a_table_is_shown_on_the_first_game_that_needs_it() {
        let found = open_with(faulty_table(), TWO_HOUSE_GAMES).diagnostics();
        assert_eq!(found[0].range, range(1, 0, 1, 8));
    }

    #[test]
    fn a_fault_in_a_table_links_to_its_file() {
        let found = open_with(faulty_table(), TWO_HOUSE_GAMES).diagnostics();
        let file = found[0].related[0].file.as_ref().unwrap();
        assert!(file.ends_with("rules/letters/house.toml"));
    }

    #[test]
    fn the_announced_number_of_games_is_checked() {
        assert_eq!(codes(&open("3\nA: = 1\nB: = 2\n")), ["wrong-count"]);
    }

    #[test]
    fn games_are_counted_through_a_long_headerless_file() {
        let text = format!("3000\n{}", "A: = 1\n".repeat(3000));
        assert!(codes(&open(&text)).is_empty());
    }

    #[test]
    fn a_nul_byte_is_named() {
        assert_eq!(codes(&open("bowling\n\0")), ["not-text"]);
    }
}
