//! The `unknown-table` error, with the advice that best fits what was asked for: the right keyword
//! for a table of another kind, the nearest name, the names that there are, or the forms of file
//! that are read.

use super::document::Entry;
use super::kind::Kind;
use super::reference::{Reference, is_path, is_toml};
use super::search::SearchOrder;
use super::text_file;
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{choices, clip, fold, nearest};

/// With more tables than this, the help points to `rules list` instead of naming them all.
const MOST_NAMES_LISTED: usize = 12;
/// How many names are compared with an unknown one, so that many unknown names among many tables
/// cost no more each than a few do.
const MOST_NAMES_COMPARED: usize = 256;

/// The error for a reference, in a game or a flag, that leads to no table.
pub fn unknown_table(search: &SearchOrder, kind: Kind, reference: &Reference) -> Diagnostic {
    let text = &reference.text;
    if is_readable_path(kind, text) {
        return missing_file(reference);
    }
    let message = format!("there is no {} table `{}`", kind.name(), clip(text));
    let fault = Diagnostic::new(Code::UnknownTable, reference.location.clone(), message);
    if let Some(actual_kind) = search.kind_with_table(text) {
        return fault.help(how_to_use(actual_kind, text));
    }
    let names = search.names(kind);
    match nearest(text, alphabetical_neighbours(text, &names)) {
        // A quick fix replaces the whole span, so it is offered only if that is just the name.
        Some(near) if reference.location.text() == text => fault.did_you_mean(near),
        Some(near) => fault.help(format!("did you mean `{near}`?")),
        None => fault.help(what_a_table_is(kind, &names)),
    }
}

/// Those of the sorted `names` that stand closest to where `name` would.
fn alphabetical_neighbours<'a>(name: &str, names: &'a [String]) -> &'a [String] {
    let name = fold(name);
    let place = names.partition_point(|known| *known < name);
    let first = place.saturating_sub(MOST_NAMES_COMPARED / 2);
    let end = names.len().min(first + MOST_NAMES_COMPARED);
    &names[end.saturating_sub(MOST_NAMES_COMPARED)..end]
}

/// The error for a reference to a file that exists, but not in a form that holds such a table.
pub fn file_of_another_form(
    search: &SearchOrder,
    kind: Kind,
    reference: &Reference,
) -> Option<Diagnostic> {
    text_file::find(search.files(), &reference.base, &reference.text)?;
    let file = clip(&reference.text);
    let message = format!(
        "`{file}` is not a kind of file that {} tables are read from",
        kind.name()
    );
    let help = match kind {
        Kind::Letters => {
            "letters are read from `.toml`, from `.txt` (rows like `Q = 10`), from `.csv` or `.tsv` \
             (a sheet, or a file of macondo or MAGPIE) and from `.quackle_alphabet`; save or \
             rename it as one of those"
        }
        Kind::Bowling | Kind::Scrabble | Kind::Multipliers | Kind::League => {
            "such a table is a `.toml` file; only `letters` may also be `.txt`, `.csv`, `.tsv` or \
             `.quackle_alphabet`"
        }
    };
    Some(Diagnostic::new(Code::UnknownTable, reference.location.clone(), message).help(help))
}

/// Whether the text is the path of a file that could hold a table of this kind.
fn is_readable_path(kind: Kind, text: &str) -> bool {
    is_toml(text) || (kind == Kind::Letters && is_path(text))
}

/// The error for an `extends` that leads to no table. `entries` are those of its own file.
pub fn unknown_parent(
    search: &SearchOrder,
    kind: Kind,
    extends: &Reference,
    entries: &[Entry],
) -> Diagnostic {
    if let Some(fault) = file_of_another_form(search, kind, extends) {
        return fault;
    }
    let fault = unknown_table(search, kind, extends);
    let Some(actual_kind) = search.kind_with_table(&extends.text) else {
        return fault;
    };
    let keyword = actual_kind.name();
    let is_foreign = |entry: &&Entry| {
        let key = entry.key.as_str();
        kind.keys().contains(&key) && !actual_kind.allowed_keys().contains(&key)
    };
    if let Some(entry) = entries.iter().find(is_foreign) {
        let message = format!(
            "`{}` is a key of {} tables, but `{}` is a {keyword} table",
            entry.key,
            kind.name(),
            clip(&extends.text)
        );
        let names = search.names(kind);
        let help = format!("extend a {} table: {}", kind.name(), known_tables(&names));
        return Diagnostic::new(Code::UnknownTable, extends.location.clone(), message)
            .also(entry.key_location.clone(), format!("a {} key", kind.name()))
            .help(help);
    }
    fault.help(format!(
        "that is a {keyword} table, so this file is one too: use it with `{keyword} FILE.toml`"
    ))
}

fn missing_file(reference: &Reference) -> Diagnostic {
    let message = format!("there is no table file `{}`", clip(&reference.text));
    let help = format!(
        "`{}` must be a regular file; a path starts from the file that names it",
        reference.base.join(&reference.text).display()
    );
    Diagnostic::new(Code::UnknownTable, reference.location.clone(), message).help(help)
}

/// Says where a game names a table of this kind.
fn how_to_use(kind: Kind, name: &str) -> String {
    let keyword = kind.name();
    let place = match kind {
        Kind::Bowling | Kind::Scrabble => "as the header",
        Kind::Letters | Kind::Multipliers | Kind::League => "on a line of its own",
    };
    format!("write `{keyword} {name}` {place}: it is a {keyword} table")
}

fn known_tables(names: &[String]) -> String {
    if names.len() > MOST_NAMES_LISTED {
        "a name from `scoresheet rules list`".into()
    } else {
        choices(names)
    }
}

fn what_a_table_is(kind: Kind, names: &[String]) -> String {
    let known = known_tables(names);
    // In a header or a `league` line, the unknown word may be a title that lacks its quotes.
    let ending = match kind {
        Kind::Bowling | Kind::Scrabble | Kind::League => "; a title stands in \"quotes\"",
        Kind::Letters => ", `.txt`, `.csv`, `.tsv` or `.quackle_alphabet`",
        Kind::Multipliers => "",
    };
    format!("a table is {known}, or a path that ends in `.toml`{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::testing::load;
    use crate::rules::{Letters, Multipliers};

    #[test]
    fn a_file_of_another_form_is_told_which_forms_are_read() {
        let files = MemoryFiles::new().with("club/set.xlsx", "");
        let faults = load::<Letters>(&files, "club", "set.xlsx").unwrap_err();
        assert_eq!(faults[0].code, Code::UnknownTable);
        assert!(faults[0].message.contains("not a kind of file"));
    }

    #[test]
    fn only_letters_are_read_from_a_sheet() {
        let files = MemoryFiles::new().with("set.csv", "Q,7");
        let faults = load::<Multipliers>(&files, "", "set.csv").unwrap_err();
        assert_eq!(faults[0].code, Code::UnknownTable);
    }
}
