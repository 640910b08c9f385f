//! MAC and IP addresses.

use std::net::IpAddr;

/// Returns a MAC address in lower case with colons, from the forms that every Go version reads: pairs with `:` or `-`,
/// or fours with `.`.
pub fn mac(text: &str) -> Option<String> {
    let (separator, width) =
        [(':', 2), ('-', 2), ('.', 4)].into_iter().find(|(separator, _)| text.contains(*separator))?;
    if !text.split(separator).all(|group| group.len() == width && group.bytes().all(|b| b.is_ascii_hexdigit())) {
        return None;
    }
    let digits = text.replace(separator, "").to_lowercase();
    let pairs: Vec<&str> = (0..digits.len()).step_by(2).map(|at| &digits[at..at + 2]).collect();
    matches!(pairs.len(), 6 | 8 | 20).then(|| pairs.join(":"))
}

/// The shortest form of an address or a CIDR block.
pub fn address(text: &str) -> Option<String> {
    let (host, mask) = text.split_at(text.find('/').unwrap_or(text.len()));
    let is_mask = mask.is_empty() || mask[1..].parse::<u8>().is_ok();
    if !is_mask {
        return None;
    }
    host.parse::<IpAddr>().ok().map(|host| format!("{host}{mask}"))
}
