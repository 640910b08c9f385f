//! Terraform's numbers: binary floats, each with its own precision.

use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

use dashu_float::FBig;
use dashu_float::round::mode::HalfEven;
use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use super::decimal::Decimal;

type Float = FBig<HalfEven, 2>;

/// The bits of a number that was read from text. An operation keeps those of its more precise operand.
const PRECISION: usize = 512;
/// The bits of a length or a position.
const COUNT_PRECISION: usize = 64;
const MACHINE_PRECISION: usize = 53;
/// Numbers with more digits before or after the point are past the limit, and so unknown.
pub(super) const MAX_DIGITS: i64 = 2_000;

#[derive(Clone, Debug)]
pub struct Number {
    repr: Repr,
    precision: u16,
}

/// `Big` never holds what fits `Small`.
#[derive(Clone, Debug)]
enum Repr {
    Small(i64),
    NegativeZero,
    Big(Rc<Float>),
}

impl From<i64> for Number {
    fn from(small: i64) -> Self {
        Self::small(small, PRECISION)
    }
}

impl Number {
    fn small(small: i64, precision: usize) -> Self {
        Self { repr: Repr::Small(small), precision: precision as u16 }
    }

    pub(super) fn counted(count: i64) -> Self {
        Self::small(count, COUNT_PRECISION)
    }

    /// `None` if a machine's float would round it.
    pub(super) fn machine_float(whole: i64) -> Option<Self> {
        let magnitude = whole.unsigned_abs();
        let is_exact = magnitude.checked_shr(magnitude.trailing_zeros()).unwrap_or(0) < 1 << MACHINE_PRECISION;
        is_exact.then(|| Self::small(whole, MACHINE_PRECISION))
    }

    pub(super) fn from_digits(is_negative: bool, digits: &[u32], base: u32) -> Option<Self> {
        let digits = Some(digits).filter(|digits| digits.len() as i64 <= MAX_DIGITS)?;
        let whole = digits.iter().fold(IBig::ZERO, |whole, &digit| whole * base + digit);
        let precision = whole.bit_len().max(COUNT_PRECISION);
        Self::from_float(Float::from(if is_negative { -whole } else { whole }), precision)
    }

    /// Whether `text` is a decimal number, with an optional sign, point and exponent.
    pub fn is_spelled(text: &str) -> bool {
        split_decimal(text).is_some()
    }

    /// `None` if `text` is no number or is past the limit.
    pub fn parse(text: &str) -> Option<Self> {
        let number = match text.parse::<i64>() {
            Ok(small) => small.into(),
            Err(_) => {
                let (digits, exponent) = split_decimal(text)?;
                if digits.len() as i64 > MAX_DIGITS || exponent.unsigned_abs() > MAX_DIGITS as u64 {
                    return None;
                }
                Self::from_float(from_decimal(digits.parse().ok()?, exponent), PRECISION)?
            }
        };
        Some(number.with_zero_sign(text.starts_with('-')))
    }

    fn from_float(float: Float, precision: usize) -> Option<Self> {
        let float = rounded(float, precision);
        let (significand, exponent) = (float.repr().significand(), float.repr().exponent());
        if significand.is_zero() {
            return Some(Self::small(0, precision));
        }
        let magnitude = exponent as i64 + significand.bit_len() as i64;
        if magnitude.abs() > MAX_DIGITS * 4 {
            return None;
        }
        let small = (exponent >= 0 && magnitude <= 64).then(|| i64::try_from(significand << exponent as usize).ok());
        let repr = small.flatten().map_or_else(|| Repr::Big(Rc::new(float.clone())), Repr::Small);
        Some(Self { repr, precision: precision as u16 })
    }

    fn with_zero_sign(self, has_minus: bool) -> Self {
        match () {
            () if !self.is_zero() => self,
            () if has_minus => Self { repr: Repr::NegativeZero, ..self },
            () => Self { repr: Repr::Small(0), ..self },
        }
    }

    fn to_float(&self) -> Float {
        match &self.repr {
            Repr::Big(big) => (**big).clone(),
            _ => Float::from(self.to_i64().unwrap_or(0)),
        }
    }

    pub fn to_i64(&self) -> Option<i64> {
        match self.repr {
            Repr::Small(small) => Some(small),
            Repr::NegativeZero => Some(0),
            Repr::Big(_) => None,
        }
    }

    pub fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    fn is_whole(&self) -> bool {
        !matches!(&self.repr, Repr::Big(big) if big.repr().exponent() < 0)
    }

    /// Whether the number is negative, or is `-0`.
    pub(super) fn has_minus(&self) -> bool {
        match &self.repr {
            Repr::Small(small) => *small < 0,
            Repr::NegativeZero => true,
            Repr::Big(big) => *big.repr().significand() < IBig::ZERO,
        }
    }

    /// About how many steps it takes to print the number.
    pub(super) fn weight(&self) -> u64 {
        match &self.repr {
            Repr::Big(big) => 8 + big.repr().exponent().unsigned_abs() as u64 / 32,
            _ => 1,
        }
    }

    pub(super) fn negated(&self) -> Self {
        let precision = usize::from(self.precision);
        let negated = match self.to_i64().and_then(i64::checked_neg) {
            Some(small) => Some(Self::small(small, precision)),
            None => Self::from_float(-self.to_float(), precision),
        };
        negated.unwrap_or_else(|| self.clone()).with_zero_sign(!self.has_minus())
    }

    /// Rounded towards zero.
    pub fn truncated(&self) -> Self {
        let whole =
            if self.is_whole() { None } else { Self::from_float(self.to_float().trunc(), self.precision.into()) };
        whole.unwrap_or_else(|| self.clone()).with_zero_sign(false)
    }

    fn precision_with(&self, other: &Self) -> usize {
        self.precision.max(other.precision).into()
    }

    fn combine(
        &self,
        other: &Self,
        precision: usize,
        small: fn(i64, i64) -> Option<i64>,
        big: fn(Float, Float) -> Float,
    ) -> Option<Self> {
        match self.to_i64().zip(other.to_i64()).and_then(|(a, b)| small(a, b)) {
            Some(result) if precision >= COUNT_PRECISION => Some(Self::small(result, precision)),
            _ => {
                // Wide enough that rounding twice gives what rounding once would.
                let wide = |number: &Self| rounded(number.to_float(), 3 * self.precision_with(other).max(precision));
                Self::from_float(big(wide(self), wide(other)), precision)
            }
        }
    }

    pub fn add(&self, other: &Self) -> Option<Self> {
        let sum = self.combine(other, self.precision_with(other), i64::checked_add, |a, b| a + b)?;
        Some(sum.with_zero_sign(self.has_minus() && other.has_minus()))
    }

    pub fn subtract(&self, other: &Self) -> Option<Self> {
        self.add(&other.negated())
    }

    /// A product takes as many more bits as it needs, up to 512.
    pub fn multiply(&self, other: &Self) -> Option<Self> {
        let product = self.combine(other, PRECISION, i64::checked_mul, |a, b| a * b)?;
        let mut precision = self.precision_with(other);
        if precision < PRECISION {
            precision = precision.max(product.to_float().repr().significand().unsigned_abs().bit_len());
        }
        Some(Self { precision: precision as u16, ..product }.with_zero_sign(self.has_minus() != other.has_minus()))
    }

    /// `None` for a zero divisor too, where Terraform has an infinity.
    pub fn divide(&self, other: &Self) -> Option<Self> {
        if other.is_zero() {
            return None;
        }
        let exactly = |a: i64, b| a.checked_rem(b).filter(|&rest| rest == 0).map(|_| a / b);
        let quotient = self.combine(other, self.precision_with(other), exactly, |a, b| a / b)?;
        Some(quotient.with_zero_sign(self.has_minus() != other.has_minus()))
    }

    /// Each step is rounded to the dividend's precision.
    pub fn modulo(&self, other: &Self) -> Option<Self> {
        if other.is_zero() {
            return Some(self.clone());
        }
        let precision = usize::from(self.precision);
        let times = Self::from_float(self.divide(other)?.truncated().to_float(), precision)?;
        let whole = other.combine(&times, precision, i64::checked_mul, |a, b| a * b)?;
        self.subtract(&whole.with_zero_sign(other.has_minus() != times.has_minus()))
    }

    /// The digits of a whole number, without its sign.
    pub(super) fn digits_in(&self, radix: u8) -> Option<String> {
        self.is_whole().then(|| self.to_float().to_int().value().unsigned_abs().in_radix(radix).to_string())
    }

    /// Every digit, without the sign.
    pub(super) fn exact(&self) -> Decimal {
        let float = self.to_float();
        Decimal::exact(&float.repr().significand().unsigned_abs(), float.repr().exponent())
    }

    /// The fewest digits that tell the number from its neighbours, without the sign.
    pub(super) fn shortest(&self) -> Decimal {
        let float = self.to_float();
        Decimal::shortest(&float.repr().significand().unsigned_abs(), float.repr().exponent(), self.precision.into())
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

impl fmt::Display for Number {
    /// Plain decimal notation, never an exponent.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.repr {
            Repr::Small(small) if usize::from(self.precision) >= COUNT_PRECISION => small.fmt(f),
            _ => write!(f, "{}{}", if self.has_minus() { "-" } else { "" }, self.shortest().plain()),
        }
    }
}

/// As in Terraform, fractions of different precisions are equal if they are printed alike.
impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        if self.precision == other.precision || self.is_whole() || other.is_whole() {
            self.cmp(other).is_eq()
        } else {
            self.to_string() == other.to_string()
        }
    }
}

impl Eq for Number {}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.to_i64().zip(other.to_i64()) {
            Some((a, b)) => a.cmp(&b),
            None => self.to_float().cmp(&other.to_float()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
