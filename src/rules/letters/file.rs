//! Reads a letter table from a file that is not TOML: text, a sheet or a Quackle alphabet.
//!
//! The file's rows become the `[tiles]` that a TOML file would have, so every later step of the
//! loader is the same. Such a file is a whole table, and extends nothing.

use std::sync::Arc;

use super::rows::{entries_of, entry};
use crate::diagnostic::Diagnostic;
use crate::rules::document::{Entry, Value, bad_table};
use crate::source::Source;
use crate::syntax::{LetterFormat, read_letter_file};

/// The top-level entries that the file stands for, or the fault of each row that has one.
pub fn parse(source: &Arc<Source>, format: LetterFormat) -> Result<Vec<Entry>, Vec<Diagnostic>> {
    let mut rows = Vec::new();
    let mut faults = Vec::new();
    for row in read_letter_file(source, format) {
        match row {
            Ok(row) => rows.push(row),
            Err(fault) => faults.push(fault),
        }
    }
    let start = source.at(source.line(1).unwrap_or_default());
    if rows.is_empty() && faults.is_empty() {
        let help = format!("add them, like `{}`", format.example());
        return Err(vec![
            bad_table(&start, "this table has no tiles").help(help),
        ]);
    }
    match entries_of(&rows, source, None) {
        Ok(tiles) if faults.is_empty() => {
            return Ok(vec![entry("tiles", Value::Table(tiles), start)]);
        }
        Ok(_) => {}
        Err(repeats) => faults.extend(repeats),
    }
    faults.sort_by_key(|fault| fault.location.span);
    Err(faults)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::testing::{load, show, tile};
    use crate::rules::{Kind, Letters};

    fn load_file(name: &str, text: &str) -> Result<Arc<Letters>, Vec<Diagnostic>> {
        load(&MemoryFiles::new().with(name, text), "", name)
    }

    fn fault_lines(name: &str, text: &str) -> Vec<usize> {
        let faults = load_file(name, text).unwrap_err();
        faults
            .iter()
            .map(|fault| fault.location.start().line)
            .collect()
    }

    #[test]
    fn a_table_may_extend_a_sheet() {
        let files = MemoryFiles::new()
            .with("club/own.toml", "extends = 'set.CSV'\ntiles.Q = 3")
            .with("club/set.CSV", "q,2,7,0");
        let letters: &Letters = &load(&files, "", "club/own.toml").unwrap();
        assert_eq!(tile(letters, "Q").value, 3);
        assert_eq!(tile(letters, "Q").count, Some(2));
    }

    #[test]
    fn figures_and_spellings_are_shown_as_toml() {
        let files = MemoryFiles::new().with("a.csv", "I,ı,04,−2,1\n?,?,3,0,0\nN,[N],1,8,0");
        assert_eq!(
            show(&files, Kind::Letters, "a.csv"),
            "\n[tiles]\nI = { value = -2, count = 4, lower = \"ı\" }\n\
             \"?\" = { value = 0, count = 3 }\nN = { value = 8, count = 1 }\n"
        );
    }

    #[test]
    fn a_set_with_a_dotted_capital_i_has_turkish_lower_case() {
        let letters = load_file("a.txt", "İ = 1\nI = 2").unwrap();
        assert_eq!(tile(&letters, "i").name, "İ");
        assert_eq!(tile(&letters, "ı").name, "I");
    }

    #[test]
    fn a_tile_with_two_values_is_a_fault_among_the_others() {
        assert_eq!(fault_lines("a.txt", "Q = 1\nq = 2\nZ =\nQ = 1 x2"), [2, 3]);
    }

    #[test]
    fn what_the_loader_refuses_is_shown_at_its_row() {
        assert_eq!(fault_lines("a.csv", "A,1,1,1\nB,-1,1,0\n+,1,1,0"), [2, 3]);
    }

    #[test]
    fn a_file_needs_a_row() {
        assert_eq!(fault_lines("a.txt", "# nothing\n"), [1]);
    }
}
