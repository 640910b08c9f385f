//! A file's bytes, readable as text even where a comment is not UTF-8.

/// The largest source that is read.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// The character that stands in for each byte that is not UTF-8, so offsets into text and bytes agree.
const SUBSTITUTE: char = '?';

/// The bytes of a file, and their text. HCL allows any bytes in a comment, and they must survive a rewrite.
#[derive(Clone, Debug, Default)]
pub struct Source {
    text: String,
    not_utf8: Option<Vec<u8>>,
}

impl Source {
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        match String::from_utf8(bytes.into()) {
            Ok(text) => Self { text, not_utf8: None },
            Err(error) => {
                let bytes = error.into_bytes();
                let mut text = String::with_capacity(bytes.len());
                for chunk in bytes.utf8_chunks() {
                    text.push_str(chunk.valid());
                    text.extend(chunk.invalid().iter().map(|_| SUBSTITUTE));
                }
                Self { text, not_utf8: Some(bytes) }
            }
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text without its byte order mark.
    pub fn content(&self) -> &str {
        &self.text[content_start(&self.text)..]
    }

    pub fn bytes(&self) -> &[u8] {
        self.not_utf8.as_deref().unwrap_or(self.text.as_bytes())
    }

    pub fn is_utf8(&self) -> bool {
        self.not_utf8.is_none()
    }

    /// The offsets of the bytes that are not UTF-8.
    pub(super) fn invalid_offsets(&self) -> impl Iterator<Item = usize> {
        let original = self.not_utf8.as_deref().unwrap_or_default();
        let pairs = original.iter().zip(self.text.as_bytes()).enumerate();
        pairs.filter(|(_, (was, is))| was != is).map(|(at, _)| at)
    }

    /// Whether this is UTF-16 or UTF-32, by its BOM or by a NUL beside the first character.
    pub(super) fn is_wide(&self) -> bool {
        matches!(self.bytes(), [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, ..] | [_, 0, _, 0, ..])
    }
}

/// The offset after a byte order mark. The mark stays in the text, so that it survives a rewrite.
pub fn content_start(text: &str) -> usize {
    const MARK: char = '\u{feff}';
    if text.starts_with(MARK) { MARK.len_utf8() } else { 0 }
}
