//! One file of a table, which is either a user's own or built into the program.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::id::FileId;
use super::kind::Kind;
use super::reference::without_extension;
use super::text_file::{self, ReadError};
use crate::diagnostic::{Code, Diagnostic};
use crate::files::Files;
use crate::limits::TABLE_BYTES;
use crate::source::{Location, Source};
use crate::syntax::LetterFormat;
use crate::text::fold;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");

/// Where the text of a table is.
#[derive(Clone, Debug)]
pub enum TableFile {
    /// A user's file, by the path that messages show.
    Local(PathBuf),
    BuiltIn(&'static include_dir::File<'static>),
}

impl TableFile {
    /// All the built-in tables of a kind.
    pub fn built_in(kind: Kind) -> impl Iterator<Item = Self> {
        let folder = BUILT_IN.get_dir(kind.name());
        folder.into_iter().flat_map(Dir::files).map(Self::BuiltIn)
    }

    /// The name that finds this table: its file name in lower case, without `.toml`. A file with
    /// another extension is no table, and has no name.
    pub fn name(&self) -> Option<String> {
        let path = match self {
            Self::Local(path) => path,
            Self::BuiltIn(file) => file.path(),
        };
        let file_name = path.file_name()?.to_str()?;
        without_extension(file_name).map(fold)
    }

    /// The path of the file, unless it is built in.
    pub fn local_path(&self) -> Option<&Path> {
        match self {
            Self::Local(path) => Some(path),
            Self::BuiltIn(_) => None,
        }
    }

    /// The format of a letter table that is not TOML.
    pub fn letter_format(&self) -> Option<LetterFormat> {
        LetterFormat::of(&self.local_path()?.to_string_lossy())
    }

    /// The folder that paths written in this table start from.
    pub fn folder(&self) -> PathBuf {
        let folder = self.local_path().and_then(Path::parent);
        folder.map(Path::to_owned).unwrap_or_default()
    }

    /// An identity that is the same for every path that leads to this file.
    pub fn id(&self, files: &dyn Files) -> FileId {
        match self {
            Self::Local(path) => {
                FileId::Local(files.canonical(path).unwrap_or_else(|| path.clone()))
            }
            Self::BuiltIn(file) => FileId::BuiltIn(file.path()),
        }
    }

    /// The text of the table, ready for its parser.
    pub fn read(&self, files: &dyn Files) -> Result<Arc<Source>, Diagnostic> {
        let name = self.name_in_messages();
        let text = match self {
            Self::Local(path) => text_file::read(files, path, TABLE_BYTES),
            Self::BuiltIn(file) => text_file::decode(file.contents()),
        };
        let mut text = text.map_err(|error| unreadable(&name, error))?;
        // TOML does not take a lone CR for a line end.
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Ok(Source::new(name.into(), text, 1))
    }

    fn name_in_messages(&self) -> String {
        match self {
            Self::Local(path) => path.display().to_string(),
            Self::BuiltIn(file) => format!("built-in {}", file.path().display()),
        }
    }
}

fn unreadable(file_name: &str, error: ReadError) -> Diagnostic {
    let location = Location::outside(file_name, "", "");
    match error {
        ReadError::Io(error) => {
            let message = format!("this table cannot be read: {error}");
            Diagnostic::new(Code::BadTable, location, message).help("check the file's permissions")
        }
        ReadError::TooLarge => Diagnostic::new(Code::TooLarge, location, "this table is too large")
            .help("a rule table may be up to 1 MiB"),
        ReadError::NotText => {
            Diagnostic::new(Code::BadTable, location, "this table is not plain text")
                .help("save it as UTF-8")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;

    fn read(contents: &[u8]) -> Result<Arc<Source>, Diagnostic> {
        let files = MemoryFiles::new().with("own.toml", contents);
        TableFile::Local("own.toml".into()).read(&files)
    }

    #[test]
    fn every_line_end_becomes_one_that_toml_knows() {
        assert_eq!(read(b"a\rb\r\nc\n").unwrap().text(), "a\nb\nc\n");
    }

    #[test]
    fn a_table_may_reach_the_limit_but_not_pass_it() {
        assert!(read(&vec![b'\n'; TABLE_BYTES]).is_ok());
        let fault = read(&vec![b'\n'; TABLE_BYTES + 1]).unwrap_err();
        assert_eq!(fault.code, Code::TooLarge);
    }

    #[test]
    fn a_binary_file_is_refused() {
        assert_eq!(read(b"PK\0\0").unwrap_err().code, Code::BadTable);
    }
}
