//! The `unknown-table` error, with the advice that best fits what was asked for: the right keyword
//! for a table of another kind, the nearest name, or the names that there are.

use super::kind::Kind;
use super::reference::{Reference, is_path};
use super::search::SearchOrder;
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{choices, clip, nearest};

/// With more tables than this, the help points to `rules list` instead of naming them all.
const MOST_NAMES_LISTED: usize = 12;

/// The error for a reference, in a game or a flag, that leads to no table.
pub fn unknown_table(search: &SearchOrder, kind: Kind, reference: &Reference) -> Diagnostic {
    let text = &reference.text;
    if is_path(text) {
        return missing_file(reference);
    }
    let message = format!("there is no {} table `{}`", kind.name(), clip(text));
    let fault = Diagnostic::new(Code::UnknownTable, reference.location.clone(), message);
    if let Some(actual_kind) = search.kind_with_table(text) {
        return fault.help(how_to_use(actual_kind, text));
    }
    let names = search.names(kind);
    match nearest(text, &names) {
        // A quick fix replaces the whole span, so it is offered only if that is just the name.
        Some(near) if reference.location.text() == text => fault.did_you_mean(near),
        Some(near) => fault.help(format!("did you mean `{near}`?")),
        None => fault.help(what_a_table_is(kind, &names)),
    }
}

/// The error for an `extends` that leads to no table.
pub fn unknown_parent(search: &SearchOrder, kind: Kind, extends: &Reference) -> Diagnostic {
    let fault = unknown_table(search, kind, extends);
    let Some(actual_kind) = search.kind_with_table(&extends.text) else {
        return fault;
    };
    let keyword = actual_kind.name();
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
        Kind::Letters | Kind::Multipliers => "on a line of its own",
    };
    format!("write `{keyword} {name}` {place}: it is a {keyword} table")
}

fn what_a_table_is(kind: Kind, names: &[String]) -> String {
    let known = if names.len() > MOST_NAMES_LISTED {
        "a name from `scoresheet rules list`".into()
    } else {
        choices(names)
    };
    // In a header, the unknown word may be a title that lacks its quotes.
    let about_titles = match kind {
        Kind::Bowling | Kind::Scrabble => "; a title stands in \"quotes\"",
        Kind::Letters | Kind::Multipliers => "",
    };
    format!("a table is {known}, or a path that ends in `.toml`{about_titles}")
}
