//! Names files without their folders. A page is passed around, and a folder says who made it and
//! how they keep their affairs.

use std::cmp::Reverse;
use std::path::{MAIN_SEPARATOR, Path};

use super::harmless;
use crate::scorecard::Scorecard;
use crate::source::{Location, Source};

const SEPARATORS: [char; 2] = ['/', '\\'];

/// The name of the file, with that of the worksheet if it is a workbook.
pub fn name(source: &Source) -> String {
    let file = harmless(last_part(source.name()));
    match source.worksheet() {
        Some(worksheet) => format!("{file}, {}", harmless(worksheet)),
        None => file.into(),
    }
}

/// The paths of a game's file and of its tables, which a text about the game may hold.
pub fn paths(card: &Scorecard) -> Vec<&str> {
    let mut paths = vec![card.source().name()];
    paths.extend(card.origins().iter().map(|origin| origin.name.as_str()));
    paths
}

/// What may be paths at a fault's place: its file, the wrong text, and all that its line quotes.
pub fn paths_at(location: &Location) -> Vec<&str> {
    let source = &location.source;
    let line = source.line(location.start().line).unwrap_or_default();
    let mut paths = Vec::from_iter(source.slice(line).split('"').skip(1).step_by(2));
    paths.extend([source.name(), location.text()]);
    paths
}

/// The text with each path cut down to its file's name. Only the `known` paths can tell where a
/// folder with a space in its name begins.
pub fn without_folders(text: &str, known: &[&str]) -> String {
    let ends_word = |character: char| character.is_whitespace() || "`\"()".contains(character);
    let paths = known.iter().filter(|path| is_path(path));
    let ancestors = paths.flat_map(|path| Path::new(path).ancestors().skip(1));
    let mut folders: Vec<&str> = ancestors.filter_map(Path::to_str).collect();
    folders.retain(|folder| folder.contains(ends_word));
    // A folder goes before those that hold it, or only its end would be left to find.
    folders.sort_by_key(|folder| Reverse(folder.len()));
    let mut text = text.to_owned();
    for folder in folders {
        text = text.replace(&format!("{folder}{MAIN_SEPARATOR}"), "");
    }
    let words = text.split_inclusive(ends_word);
    words
        .map(|word| if is_path(word) { last_part(word) } else { word })
        .collect()
}

/// Whether the word starts at the root or ends in an extension, as `7/` and `3/8/2026` do not.
fn is_path(word: &str) -> bool {
    let starts_with_letter = |text: &str| text.starts_with(char::is_alphabetic);
    let is_absolute = word.starts_with('/') && word.matches('/').count() > 1;
    is_absolute || last_part(word).split('.').skip(1).any(starts_with_letter)
}

fn last_part(path: &str) -> &str {
    path.rsplit(SEPARATORS).next().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_within_another_goes_whole() {
        let known = ["/My Games/a.game", "/My Games/old rules/b.toml"];
        assert_eq!(without_folders(known[1], &known), "b.toml");
    }

    #[test]
    fn paths_lose_their_folders_and_balls_keep_their_marks() {
        let text = "`/home/pat/My Games/house.toml` and club/a.game:3 have 7/ C/O on 3/8/2026.";
        assert_eq!(
            without_folders(text, &["/home/pat/My Games/May/a.game"]),
            "`house.toml` and a.game:3 have 7/ C/O on 3/8/2026."
        );
    }
}
