//! Where tables are: the search order for a name, and the reading of a table's file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::Kind;
use super::id::FileId;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::TABLE_BYTES;
use crate::source::{self, Encoding, Location, Source};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableFile {
    File(PathBuf),
    BuiltIn(&'static include_dir::File<'static>),
}

/// Whether a TABLE is a path rather than a name.
pub fn is_path(table: &str) -> bool {
    table.len() >= 5 && table.as_bytes()[table.len() - 5..].eq_ignore_ascii_case(b".toml")
}

/// The regular file at `path`, which may have been written on Windows.
pub fn regular_file(base: &Path, path: &str) -> Option<PathBuf> {
    [base.join(path), base.join(path.replace('\\', "/"))]
        .into_iter()
        .find(|path| path.is_file())
}

/// How a game that is saved in `folder` can name `file`.
pub fn path_from(folder: &Path, file: &Path) -> String {
    let whole = |path: &Path| {
        Path::new(".")
            .join(path)
            .canonicalize()
            .unwrap_or_else(|_| path.into())
    };
    let file = whole(file);
    file.strip_prefix(whole(folder))
        .unwrap_or(&file)
        .display()
        .to_string()
}

/// The nearest folder named `rules` in or above `folder`, as a user would type it.
pub fn nearest_rules(folder: &Path) -> Option<PathBuf> {
    let folder = Path::new(".").join(folder).canonicalize().ok()?;
    let found = folder
        .ancestors()
        .map(|folder| folder.join("rules"))
        .find(|rules| rules.is_dir())?;
    let here = Path::new(".").canonicalize().unwrap_or_default();
    Some(
        found
            .strip_prefix(here)
            .map_or_else(|_| found.clone(), Path::to_owned),
    )
}

/// Every table of a kind, in search order, with its name in lower case.
fn tables(folders: &[PathBuf], kind: Kind) -> Vec<(String, TableFile)> {
    let name = |path: &Path| {
        let file = path.file_name()?.to_str()?;
        is_path(file).then(|| crate::text::fold(&file[..file.len() - 5]))
    };
    let mut found = Vec::new();
    for folder in folders {
        let entries = folder
            .join(kind.name())
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        // Lower case first, so that `house.toml` is found before `House.toml`.
        paths.sort_by(|a, b| b.cmp(a));
        found.extend(
            paths
                .into_iter()
                .filter_map(|path| Some((name(&path)?, TableFile::File(path)))),
        );
    }
    let built_in = BUILT_IN
        .get_dir(kind.name())
        .into_iter()
        .flat_map(Dir::files);
    found.extend(built_in.filter_map(|file| Some((name(file.path())?, TableFile::BuiltIn(file)))));
    found
}

/// The names of the tables of a kind, in order.
pub fn names(folders: &[PathBuf], kind: Kind) -> Vec<String> {
    let names = tables(folders, kind).into_iter().map(|(name, _)| name);
    names
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect()
}

/// The tables of one name, in search order.
pub fn named(folders: &[PathBuf], kind: Kind, name: &str) -> Vec<TableFile> {
    let name = crate::text::fold(name);
    let usable = |table_file: &TableFile| table_file.file().is_none_or(Path::is_file);
    let found = tables(folders, kind)
        .into_iter()
        .filter(|(found, table_file)| *found == name && usable(table_file));
    found.map(|(_, table_file)| table_file).collect()
}

impl TableFile {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::BuiltIn(_) => None,
        }
    }

    pub fn folder(&self) -> PathBuf {
        self.file()
            .and_then(Path::parent)
            .map(Path::to_owned)
            .unwrap_or_default()
    }

    pub(super) fn id(&self) -> FileId {
        match self {
            Self::File(path) => FileId::Local(path.canonicalize().unwrap_or_else(|_| path.clone())),
            Self::BuiltIn(file) => FileId::BuiltIn(file.path()),
        }
    }

    /// Whether two paths lead to one table.
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::File(a), Self::File(b)) => {
                a == b
                    || a.canonicalize()
                        .is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
            }
            _ => self == other,
        }
    }

    pub fn read(&self) -> Result<Arc<Source>, Diagnostic> {
        let (name, bytes) = match self {
            Self::BuiltIn(file) => (
                format!("built-in {}", file.path().display()),
                Ok(file.contents().to_vec()),
            ),
            Self::File(path) => (
                path.display().to_string(),
                read_up_to(path, TABLE_BYTES + 1),
            ),
        };
        let fault = |code, message: String| {
            Diagnostic::new(code, Location::outside(&name, "", ""), message)
        };
        let bytes = bytes.map_err(|error| {
            fault(
                Code::BadTable,
                format!("this table cannot be read: {error}"),
            )
            .help("check the file's permissions")
        })?;
        if bytes.len() > TABLE_BYTES {
            return Err(fault(Code::TooLarge, "this table is too large".into())
                .help("a rule table may be up to 1 MiB"));
        }
        let (mut text, encoding) = source::decode(&bytes);
        if encoding == Encoding::Binary {
            return Err(fault(Code::BadTable, "this table is not plain text".into())
                .help("save it as UTF-8"));
        }
        // TOML does not take a lone CR for a line end.
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Ok(Source::new(name.into(), text, 1))
    }
}

pub fn read_up_to(path: &Path, limit: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(
        &mut std::io::Read::take(std::fs::File::open(path)?, limit as u64),
        &mut bytes,
    )?;
    Ok(bytes)
}
