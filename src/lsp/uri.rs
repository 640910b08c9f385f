//! Converts between the URIs of an editor and paths.

use std::path::{Path, PathBuf};

use gen_lsp_types::Uri;
use url::Url;

/// Returns the file that a URI names, if it names one on this machine.
pub fn to_path(uri: &Uri) -> Option<PathBuf> {
    // `Url` would make a path of `git:/a.tf`, and would take `file:a.tf` to start at the root.
    const PREFIX: &str = "file:/";
    if !uri.0.get(..PREFIX.len())?.eq_ignore_ascii_case(PREFIX) {
        return None;
    }
    Url::parse(&uri.0).ok()?.to_file_path().ok().filter(|path| path.file_name().is_some())
}

/// Returns the URI of a file below the folder of `known`, spelled as the editor spells that folder, links and all.
pub fn beside(known: &Uri, relative: &Path) -> Option<Uri> {
    let names = relative.iter().map(|name| name.to_str()).collect::<Option<Vec<_>>>()?;
    let mut url = Url::parse(&known.0).ok()?;
    url.path_segments_mut().ok()?.pop().extend(names);
    Some(String::from(url).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(uri: &str) -> Option<PathBuf> {
        to_path(&uri.into())
    }

    #[test]
    #[cfg(unix)]
    fn reads_unix_paths() {
        assert_eq!(path("file:///a%20b/%C3%A9%25.tf").unwrap(), Path::new("/a b/é%.tf"));
        assert_eq!(path("file://localhost/a.tf").unwrap(), Path::new("/a.tf"));
        assert_eq!(path("FILE:/a.tf").unwrap(), Path::new("/a.tf"));
        for foreign in ["untitled:Untitled-1", "file://other/a.tf", "file:a.tf", "file://", "git:/a.tf", ""] {
            assert_eq!(path(foreign), None, "{foreign}");
        }
    }

    #[test]
    #[cfg(windows)]
    fn reads_windows_paths() {
        for uri in ["file:///c%3A/a%20b/m.tf", "file:///C:/a b/m.tf", "file://C:/a%20b/m.tf", "file:/c:/a%20b/m.tf"] {
            assert_eq!(path(uri).unwrap(), Path::new(r"C:\a b\m.tf"));
        }
        assert_eq!(path("file://server/share/m.tf").unwrap(), Path::new(r"\\server\share\m.tf"));
    }

    #[test]
    fn keeps_the_editors_spelling_of_a_folder() {
        let uri = beside(&"file:///c%3A/x/main.tf".into(), Path::new("data/a b#%.json"));
        assert_eq!(uri.unwrap().0, "file:///c%3A/x/data/a%20b%23%25.json");
    }
}
