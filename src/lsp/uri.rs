//! Turns the protocol's `file:` addresses into paths, and paths into addresses.

use std::path::{Path, PathBuf};

use lsp_types::Uri;

use crate::files::{DiskFiles, Files};

/// The characters beside letters and digits that a path may have in an address (RFC 3986).
const UNESCAPED: &[u8] = b"/-._~!$&'()*+,;=:@";

/// The path of a file's address. A buffer that has never been saved has another kind of address.
pub fn path_of(uri: &Uri) -> Option<PathBuf> {
    let uri = fluent_uri::Uri::parse(uri.as_str()).ok()?;
    if !uri.scheme()?.eq_lowercase("file") {
        return None;
    }
    let host = uri.authority().map(|authority| authority.host().as_str());
    let other_host =
        host.filter(|host| !host.is_empty() && !host.eq_ignore_ascii_case("localhost"));
    system_path(other_host, uri.path().as_estr().decode().as_bytes())
}

/// The address of a file that exists.
pub fn uri_of(path: &Path) -> Option<Uri> {
    let mut address = String::from("file://");
    for byte in host_and_path(&DiskFiles.canonical(path)?)? {
        push_escaped(byte, &mut address);
    }
    address.parse().ok()
}

/// The address with all that may not stand in one escaped. `None` if it is sound as it is.
pub fn escaped_address(address: &str) -> Option<String> {
    if address.parse::<Uri>().is_ok() {
        return None;
    }
    let bytes = address.as_bytes();
    let mut escaped = String::new();
    for (index, &byte) in bytes.iter().enumerate() {
        let digits = bytes.get(index + 1..index + 3);
        let starts_escape =
            byte == b'%' && digits.is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit));
        if starts_escape {
            escaped.push('%');
        } else {
            push_escaped(byte, &mut escaped);
        }
    }
    Some(escaped)
}

fn push_escaped(byte: u8, address: &mut String) {
    if byte.is_ascii_alphanumeric() || UNESCAPED.contains(&byte) {
        address.push(byte.into());
    } else {
        address.push_str(&format!("%{byte:02X}"));
    }
}

/// A path on Unix is any bytes, and cannot lead to another computer.
#[cfg(unix)]
fn system_path(other_host: Option<&str>, path: &[u8]) -> Option<PathBuf> {
    use std::os::unix::ffi::OsStrExt;
    match other_host {
        Some(_) => None,
        None => Some(std::ffi::OsStr::from_bytes(path).into()),
    }
}

/// On Windows, `file:///C:/a` is `C:\a`, and `file://host/share/a` is `\\host\share\a`.
#[cfg(not(unix))]
fn system_path(other_host: Option<&str>, path: &[u8]) -> Option<PathBuf> {
    let path = str::from_utf8(path).ok()?.replace('/', r"\");
    match other_host {
        Some(host) => Some(format!(r"\\{host}{path}").into()),
        None => Some(path.strip_prefix('\\')?.into()),
    }
}

/// What follows `file://` in the address of a canonical path, before it is escaped.
#[cfg(unix)]
fn host_and_path(path: &Path) -> Option<Vec<u8>> {
    Some(path.as_os_str().as_encoded_bytes().into())
}

/// On Windows, a canonical path is `\\?\C:\a` or `\\?\UNC\host\share\a`.
#[cfg(not(unix))]
fn host_and_path(path: &Path) -> Option<Vec<u8>> {
    let path = path.to_str()?.replace('\\', "/");
    match path.strip_prefix("//?/UNC/") {
        Some(shared) => Some(shared.into()),
        None => Some(path.strip_prefix("//?")?.into()),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn path(address: &str) -> Option<PathBuf> {
        path_of(&address.parse().unwrap())
    }

    #[test]
    fn escapes_are_decoded() {
        assert_eq!(
            path("file:///a%20b/%C3%A9.game"),
            Some("/a b/é.game".into())
        );
    }

    #[test]
    fn what_an_editor_left_unescaped_is_escaped_once() {
        let escaped = escaped_address("file:///a%20b/[é]100%.game").unwrap();
        assert_eq!(path(&escaped), Some("/a b/[é]100%.game".into()));
        assert_eq!(escaped_address(&escaped), None);
    }

    #[test]
    fn localhost_is_this_computer() {
        assert_eq!(path("FILE://localhost/a.game"), Some("/a.game".into()));
    }

    #[test]
    fn other_addresses_have_no_path() {
        assert_eq!(path("untitled:Untitled-1"), None);
        assert_eq!(path("file://elsewhere/a.game"), None);
    }

    #[test]
    fn any_name_comes_back_from_its_address() {
        let file = tempfile::NamedTempFile::with_prefix("é [1] #?%^|\\").unwrap();
        let address = uri_of(file.path()).unwrap();
        assert_eq!(path_of(&address), DiskFiles.canonical(file.path()));
    }
}
