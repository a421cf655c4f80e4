//! Explains a key that cannot stand where it does. It may be misspelt, but as often it is a real key
//! in the wrong section or the wrong kind of table, and then the advice says where it belongs.

use super::document::{Entry, bad_table};
use super::kind::{COMMON_KEYS, Kind, section_with_key};
use super::section::Section;
use crate::diagnostic::Diagnostic;
use crate::text::{choices, clip, nearest};

/// The error for an entry of `section` whose key is not among the `keys` that it allows.
pub fn fault(entry: &Entry, section: Section, keys: &[&str]) -> Diagnostic {
    let key = entry.key.as_str();
    let message = format!("there is no key `{}` here", clip(key));
    let fault = bad_table(&entry.key_location, message);
    let is_top = keys.contains(&"extends");
    if is_top && let Some(help) = home_of_top_key(key, keys) {
        return fault.help(help);
    }
    let Some(near) = nearest(key, keys) else {
        return fault.help(help_without_near_key(key, keys));
    };
    let is_taken = |other: &Entry| other.key == *near && other.node.depth == entry.node.depth;
    if section.entries.iter().any(is_taken) {
        fault.help(format!("did you mean `{near}`? It has a value already"))
    } else {
        fault.did_you_mean(near)
    }
}

/// Where a key that stands at the top of a table belongs, if it is a real key of some other place.
fn home_of_top_key(key: &str, keys: &[&str]) -> Option<String> {
    // `awards` is a key of league tables, but in a bowling table it is a slip for `award`.
    if let Some(kind) = kind_with_key(key)
        && nearest(key, keys).is_none()
    {
        let remedy = match kind {
            Kind::League => "move it to a `league { }` block or a league's own table",
            _ => "remove it, or extend one of those",
        };
        return Some(format!(
            "`{key}` is a key of {} tables: {remedy}; here a key is {}",
            kind.name(),
            choices(keys)
        ));
    }
    let section = section_with_key(key).filter(|section| keys.contains(section))?;
    Some(format!(
        "write `{section}.{key}`, or move this line below `[{section}]`"
    ))
}

/// The advice for a key that is no misspelling of one of the `keys`.
fn help_without_near_key(key: &str, keys: &[&str]) -> String {
    let is_in_capitals = !key.chars().any(char::is_lowercase);
    let is_scrabble = keys.contains(&"letters");
    if COMMON_KEYS.contains(&key) {
        "move it to the top of the file, above the first `[section]`".into()
    } else if let Some(kind) = kind_with_key(key) {
        format!(
            "`{key}` stands at the top of a {} table, above the first `[section]`; here a key is {}",
            kind.name(),
            choices(keys)
        )
    } else if keys.contains(&"tiles") && !is_scrabble {
        "tiles stand below a `[tiles]` line".into()
    } else if is_scrabble && is_in_capitals {
        "tiles stand below a `[tiles]` line, or in a `letters { }` block".into()
    } else {
        format!("here a key is {}", choices(keys))
    }
}

fn kind_with_key(key: &str) -> Option<Kind> {
    Kind::ALL
        .into_iter()
        .find(|kind| kind.keys().contains(&key))
}

#[cfg(test)]
mod tests {
    use crate::files::MemoryFiles;
    use crate::rules::testing::resolver;
    use crate::rules::{Kind, Reference};

    fn help(kind: Kind, table: &str) -> String {
        let files = MemoryFiles::new().with("own.toml", table);
        let mut faults = Vec::new();
        resolver(&files, "").check(kind, &Reference::given(kind, "own.toml"), &mut faults);
        assert_eq!(faults.len(), 1, "{faults:?}");
        faults[0].help.as_deref().unwrap().into()
    }

    #[test]
    fn a_key_outside_its_section_is_sent_there() {
        let tie = help(Kind::Scrabble, "extends = 'classic'\ntie = 'draw'");
        assert!(tie.starts_with("write `ending.tie`"), "{tie}");
        let penalty = help(Kind::Bowling, "extends = 'tenpin'\npenalty = 5");
        assert!(penalty.starts_with("write `foul.penalty`"), "{penalty}");
    }

    #[test]
    fn a_top_key_inside_a_section_is_sent_above_it() {
        let help = help(Kind::Scrabble, "extends = 'classic'\n[ending]\nbingo = 35");
        assert!(help.contains("above the first `[section]`"), "{help}");
    }

    #[test]
    fn a_top_key_among_the_tiles_is_not_taken_for_a_tile() {
        let help = help(Kind::Scrabble, "extends = 'classic'\n[tiles]\nbingo = 35");
        assert_eq!(help, "move this line above `[tiles]`");
    }
}
