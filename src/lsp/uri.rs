//! Between the URIs of an editor and paths.

use std::path::{Path, PathBuf};

use gen_lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The file that a URI names, if it names one on this machine.
pub fn to_path(uri: &Uri) -> Option<PathBuf> {
    spelled_path(&uri.0, cfg!(windows)).map(PathBuf::from)
}

fn spelled_path(uri: &str, on_windows: bool) -> Option<String> {
    let (_, rest) = uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let rest = percent_decode_str(rest).decode_utf8().ok()?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) if on_windows && has_drive(rest) => ("", rest),
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", &*rest),
    };
    let is_local = host.is_empty() || host.eq_ignore_ascii_case("localhost");
    if !on_windows {
        return (is_local && path.starts_with('/')).then(|| path.to_owned());
    }
    let path = match path.strip_prefix('/').unwrap_or(path) {
        path if is_local && has_drive(path) => path[..1].to_ascii_uppercase() + &path[1..],
        path if is_local => format!("/{path}"),
        path => format!("//{host}/{path}"),
    };
    Some(path.replace('/', "\\"))
}

fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic())
}

/// The URI of a file below the folder of `known`, spelled as the editor spells that folder, links and all.
pub fn beside(known: &Uri, relative: &Path) -> Option<Uri> {
    let mut uri = known.0.rsplit_once('/')?.0.to_owned();
    for name in relative {
        uri.push('/');
        uri.extend(utf8_percent_encode(name.to_str()?, RESERVED));
    }
    Some(uri.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_unix_paths() {
        let path = |uri| spelled_path(uri, false);
        assert_eq!(path("file:///a%20b/%C3%A9%25.tf").unwrap(), "/a b/é%.tf");
        assert_eq!(path("file://localhost/a.tf").unwrap(), "/a.tf");
        assert_eq!(path("FILE:/a.tf").unwrap(), "/a.tf");
        for foreign in ["untitled:Untitled-1", "file://other/a.tf", "file:a.tf", "file://", "git:/a.tf", ""] {
            assert_eq!(path(foreign), None, "{foreign}");
        }
    }

    #[test]
    fn reads_windows_paths() {
        let path = |uri| spelled_path(uri, true).unwrap();
        for uri in ["file:///c%3A/a%20b/m.tf", "file:///C:/a b/m.tf", "file://C:/a%20b/m.tf", "file:/c:/a%20b/m.tf"] {
            assert_eq!(path(uri), r"C:\a b\m.tf");
        }
        assert_eq!(path("file://server/share/m.tf"), r"\\server\share\m.tf");
        assert_eq!(path("file:////server/share/m.tf"), r"\\server\share\m.tf");
    }

    #[test]
    fn keeps_the_editors_spelling_of_a_folder() {
        let uri = beside(&"file:///c%3A/x/main.tf".into(), Path::new("data/a b#.json"));
        assert_eq!(uri.unwrap().0, "file:///c%3A/x/data/a%20b%23.json");
    }
}
