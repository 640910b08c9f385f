//! Kubernetes quantities, such as `500m` and `1Gi`.

use super::{scaled, split_number};

/// The suffixes of quantities. Each is a thousand times, or 1024 times, the one before.
const DECIMAL: [&str; 8] = ["m", "", "k", "M", "G", "T", "P", "E"];
const BINARY: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

/// The amount in thousandths. Anything finer is rounded by some APIs and not by others, and so is not read.
pub fn thousandths(text: &str) -> Option<u128> {
    let (number, suffix) = split_number(text);
    let power_in = |suffixes: &[&str]| suffixes.iter().position(|known| *known == suffix).map(|power| power as u32);
    let scale = power_in(&DECIMAL)
        .map(|power| 1000u128.pow(power))
        .or_else(|| Some(1000 * 1024u128.pow(power_in(&BINARY)?)))?;
    scaled(number, scale)
}

/// A whole number with the largest suffix of the written family that fits.
pub fn canonical(text: &str) -> Option<String> {
    let amount = thousandths(text).filter(|&amount| amount / 1000 <= i64::MAX as u128)?;
    // The API may keep an odd spelling such as `01` or `1.500` as it is.
    let (number, suffix) = split_number(text);
    let has_three_places = number.split_once('.').is_some_and(|(whole, places)| whole != "0" && places.len() % 3 == 0);
    if has_three_places || (number.len() > 1 && number.starts_with('0') && !number.starts_with("0.")) {
        return None;
    }
    let is_binary = suffix.ends_with('i') && amount % 1000 == 0 && amount >= 1024 * 1000;
    let (mut count, base, suffixes) =
        if is_binary { (amount / 1000, 1024, &BINARY[..]) } else { (amount, 1000, &DECIMAL[..]) };
    if count == 0 {
        return Some("0".into());
    }
    let mut power = 0;
    while count % base == 0 && power + 1 < suffixes.len() {
        (count, power) = (count / base, power + 1);
    }
    Some(format!("{count}{}", suffixes[power]))
}
