//! Terraform's numbers: binary floats with 512 bits of precision.

use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

use dashu_float::FBig;
use dashu_float::round::mode::HalfEven;
use dashu_int::IBig;
use dashu_int::ops::{Abs, BitTest};

type Float = FBig<HalfEven, 2>;

const PRECISION: usize = 512;
/// Decimal digits that always tell two numbers of that precision apart.
const ENOUGH_DIGITS: usize = 156;
/// Numbers with more digits before or after the point are past the limit, and so unknown.
const MAX_DIGITS: i64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number(Repr);

/// `Big` never holds what fits `Small`.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Repr {
    Small(i64),
    Big(Rc<Float>),
}

impl From<i64> for Number {
    fn from(small: i64) -> Self {
        Self(Repr::Small(small))
    }
}

impl Number {
    /// Whether `text` is a decimal number, with an optional sign, point and exponent.
    pub fn is_spelled(text: &str) -> bool {
        split_decimal(text).is_some()
    }

    /// `None` if `text` is no number or is past the limit.
    pub fn parse(text: &str) -> Option<Self> {
        if let Ok(small) = text.parse::<i64>() {
            return Some(small.into());
        }
        let (digits, exponent) = split_decimal(text)?;
        if digits.len() as i64 > MAX_DIGITS || exponent.unsigned_abs() > MAX_DIGITS as u64 {
            return None;
        }
        Self::from_float(from_decimal(digits.parse().ok()?, exponent))
    }

    fn from_float(float: Float) -> Option<Self> {
        let (significand, exponent) = (float.repr().significand(), float.repr().exponent());
        let magnitude = exponent as i64 + significand.bit_len() as i64;
        if magnitude.abs() > MAX_DIGITS * 4 {
            return None;
        }
        let small = (exponent >= 0 && magnitude <= 64).then(|| i64::try_from(significand << exponent as usize).ok());
        Some(Self(small.flatten().map_or_else(|| Repr::Big(Rc::new(float.clone())), Repr::Small)))
    }

    fn to_float(&self) -> Float {
        match &self.0 {
            Repr::Small(small) => rounded(Float::from(*small), PRECISION),
            Repr::Big(big) => (**big).clone(),
        }
    }

    pub fn to_i64(&self) -> Option<i64> {
        if let Repr::Small(small) = self.0 { Some(small) } else { None }
    }

    pub fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    /// Rounded towards zero.
    pub fn truncated(&self) -> Self {
        Self::from_float(rounded(self.to_float().trunc(), PRECISION)).unwrap_or_else(|| self.clone())
    }

    fn combine(
        &self,
        other: &Self,
        small: fn(i64, i64) -> Option<i64>,
        big: fn(Float, Float) -> Float,
    ) -> Option<Self> {
        match self.to_i64().zip(other.to_i64()).and_then(|(a, b)| small(a, b)) {
            Some(result) => Some(result.into()),
            None => Self::from_float(rounded(big(self.to_float(), other.to_float()), PRECISION)),
        }
    }

    pub fn add(&self, other: &Self) -> Option<Self> {
        self.combine(other, i64::checked_add, |a, b| a + b)
    }

    pub fn subtract(&self, other: &Self) -> Option<Self> {
        self.combine(other, i64::checked_sub, |a, b| a - b)
    }

    pub fn multiply(&self, other: &Self) -> Option<Self> {
        self.combine(other, i64::checked_mul, |a, b| a * b)
    }

    /// `None` for a zero divisor too, where Terraform has an infinity.
    pub fn divide(&self, other: &Self) -> Option<Self> {
        if other.is_zero() {
            return None;
        }
        self.combine(other, |a, b| a.checked_rem(b).filter(|&rest| rest == 0).map(|_| a / b), |a, b| a / b)
    }

    pub fn modulo(&self, other: &Self) -> Option<Self> {
        if other.is_zero() {
            return Some(self.clone());
        }
        self.subtract(&other.multiply(&self.divide(other)?.truncated())?)
    }
}

fn rounded(float: Float, bits: usize) -> Float {
    float.with_precision(bits).value()
}

/// The signed digits without the point, and the power of ten that goes with them.
fn split_decimal(text: &str) -> Option<(String, i64)> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = mantissa.strip_prefix(['+', '-']).unwrap_or(mantissa);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    if whole.len() + fraction.len() == 0 || !whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit()) {
        return None;
    }
    let sign = if mantissa.starts_with('-') { "-" } else { "" };
    Some((format!("{sign}{whole}{fraction}"), exponent.parse::<i64>().ok()?.checked_sub(fraction.len() as i64)?))
}

fn from_decimal(digits: IBig, exponent: i64) -> Float {
    let power = IBig::from(10).pow(exponent.unsigned_abs() as usize);
    if exponent >= 0 {
        return rounded(Float::from(digits * power), PRECISION);
    }
    let wide = |integer: IBig| rounded(Float::from(integer), 4 * PRECISION);
    rounded(wide(digits) / wide(power), PRECISION)
}

/// The fewest digits that read back as `float`, and their power of ten.
fn shortest_decimal(float: &Float) -> (String, i64) {
    let (significand, exponent) = (float.repr().significand().clone().abs(), float.repr().exponent());
    let exact = match usize::try_from(exponent) {
        Ok(shift) => significand << shift,
        Err(_) => significand * IBig::from(5).pow(exponent.unsigned_abs()),
    };
    let length = exact.to_string().len();
    let with_digits = |count: usize| {
        let dropped = length.saturating_sub(count);
        let unit = IBig::from(10).pow(dropped);
        ((&exact + &unit / IBig::from(2)) / unit, exponent.min(0) as i64 + dropped as i64)
    };
    let magnitude = float.clone().abs();
    let counts: Vec<usize> = (1..=ENOUGH_DIGITS).collect();
    let too_few = counts.partition_point(|&count| {
        let (digits, power) = with_digits(count);
        from_decimal(digits, power) != magnitude
    });
    let (digits, power) = with_digits(too_few + 1);
    (digits.to_string(), power)
}

impl fmt::Display for Number {
    /// Plain decimal notation, never an exponent.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let float = match &self.0 {
            Repr::Small(small) => return small.fmt(f),
            Repr::Big(big) => big,
        };
        let sign = if **float < Float::ZERO { "-" } else { "" };
        let (digits, power) = shortest_decimal(float);
        let places = power.unsigned_abs() as usize;
        if power >= 0 {
            return write!(f, "{sign}{digits}{}", "0".repeat(places));
        }
        let padded = format!("{}{digits}", "0".repeat((places + 1).saturating_sub(digits.len())));
        let (whole, fraction) = padded.split_at(padded.len() - places);
        match fraction.trim_end_matches('0') {
            "" => write!(f, "{sign}{whole}"),
            fraction => write!(f, "{sign}{whole}.{fraction}"),
        }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => a.cmp(b),
            _ => self.to_float().cmp(&other.to_float()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
