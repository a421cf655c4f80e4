//! How a game, a flag or another table asks for a table: by a name such as `tenpin`, or by a path
//! such as `../house.toml`. A path to a letters table may also end in `.txt`, `.csv`, `.tsv` or
//! `.quackle_alphabet`.

use std::path::PathBuf;

use super::kind::Kind;
use crate::source::Location;
use crate::syntax::LetterFormat;

const EXTENSION: &str = ".toml";

/// A table's name or path, with the place where somebody wrote it.
#[derive(Clone, Debug)]
pub struct Reference {
    pub text: String,
    pub location: Location,
    /// The folder that a path is relative to.
    pub base: PathBuf,
}

impl Reference {
    /// A table that no file names: a default, or one given on the command line.
    pub fn given(kind: Kind, table: &str) -> Self {
        let flag = format!("--{} ", kind.name());
        Self {
            text: table.into(),
            location: Location::outside("<options>", &flag, table),
            base: PathBuf::new(),
        }
    }
}

/// Whether a table is asked for by its path rather than by its name.
pub fn is_path(table: &str) -> bool {
    is_toml(table) || LetterFormat::of(table).is_some()
}

/// Whether a path is that of a TOML file. A text file or a sheet may be a table too, but is more
/// often something else.
pub fn is_toml(path: &str) -> bool {
    without_extension(path).is_some()
}

/// The text before a final `.toml`, which may be in any letter case.
pub fn without_extension(path: &str) -> Option<&str> {
    let stem_length = path.len().checked_sub(EXTENSION.len())?;
    let (stem, extension) = path.split_at_checked(stem_length)?;
    extension.eq_ignore_ascii_case(EXTENSION).then_some(stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_ends_in_a_known_extension_in_any_case() {
        assert!(is_path("set.Quackle_Alphabet"));
        assert!(is_path("House.TOML"));
        assert!(!is_path("toml"));
        assert!(!is_path("éééé"));
    }
}
