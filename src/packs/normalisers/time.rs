//! Instants.

use jiff::Timestamp;

/// Parses a time. Only text with an offset names an instant.
pub fn instant(text: &str) -> Option<Timestamp> {
    text.parse().ok()
}

/// Returns an RFC 3339 time as an SQL server in UTC prints it. Text in SQL's own form stays, as it may suit another
/// time zone.
pub fn as_sql_utc(text: &str) -> Option<String> {
    if !text.contains('T') {
        return None;
    }
    let instant = instant(text)?;
    (instant.subsec_nanosecond() == 0).then(|| instant.strftime("%Y-%m-%d %H:%M:%S+00").to_string())
}
