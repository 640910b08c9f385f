//! The decimal digits of a binary float, rounded and written as Terraform does it.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

/// `0.DIGITS` times ten to the power of `point`. The digits are ASCII, and do not end in a zero.
pub(super) struct Decimal {
    digits: Vec<u8>,
    point: i64,
}

impl Decimal {
    /// `significand` times two to the power of `exponent`.
    pub fn exact(significand: &UBig, exponent: isize) -> Self {
        let scaled = match usize::try_from(exponent) {
            Ok(shift) => significand << shift,
            Err(_) => significand * UBig::from(5u8).pow(exponent.unsigned_abs()),
        };
        let digits = scaled.to_string().into_bytes();
        Self { point: digits.len() as i64 + exponent.min(0) as i64, digits }.cut(usize::MAX)
    }

    /// Cut at the first digit that sets the number apart from the points half way to its neighbours.
    pub fn shortest(significand: &UBig, exponent: isize, precision: usize) -> Self {
        let exact = Self::exact(significand, exponent);
        if exact.digits.is_empty() {
            return exact;
        }
        let shift = (precision + 1).saturating_sub(significand.bit_len());
        let (halves, exponent) = (significand << shift, exponent - shift as isize);
        let (low, high) = (Self::exact(&(&halves - 1u8), exponent), Self::exact(&(&halves + 1u8), exponent));
        let bounds_count = !halves.bit(1);
        for (at, &digit) in exact.digits.iter().enumerate() {
            let (below, above, kept) = (low.digit(at as i64), high.digit(at as i64), at + 1);
            let may_fall = below != digit || (bounds_count && kept == low.digits.len());
            let may_rise = digit != above && (bounds_count || digit + 1 < above || kept < high.digits.len());
            match (may_fall, may_rise) {
                (true, true) => return exact.rounded(kept as i64),
                (true, false) => return exact.cut(kept),
                (false, true) => return exact.raised(kept),
                (false, false) => {}
            }
        }
        exact
    }

    pub fn digit_count(&self) -> usize {
        self.digits.len()
    }

    pub fn point(&self) -> i64 {
        self.point
    }

    fn digit(&self, at: i64) -> u8 {
        usize::try_from(at).ok().and_then(|at| self.digits.get(at).copied()).unwrap_or(b'0')
    }

    fn cut(mut self, kept: usize) -> Self {
        self.digits.truncate(kept);
        while self.digits.pop_if(|digit| *digit == b'0').is_some() {}
        Self { point: if self.digits.is_empty() { 0 } else { self.point }, ..self }
    }

    fn raised(mut self, kept: usize) -> Self {
        self.digits.truncate(kept);
        while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
        match self.digits.last_mut() {
            Some(last) => *last += 1,
            None => return Self { digits: vec![b'1'], point: self.point + 1 },
        }
        self
    }

    /// To `kept` digits, a half going to the even one.
    pub fn rounded(self, kept: i64) -> Self {
        let is_half = self.digit(kept) == b'5' && kept + 1 == self.digits.len() as i64;
        let rises = if is_half { self.digit(kept - 1) % 2 == 1 } else { self.digit(kept) >= b'5' };
        if rises { self.raised(kept as usize) } else { self.cut(kept.max(0) as usize) }
    }

    fn run(&self, positions: std::ops::Range<i64>) -> String {
        positions.map(|at| char::from(self.digit(at))).collect()
    }

    /// All the digits, with no exponent.
    pub fn plain(self) -> String {
        let places = (self.digits.len() as i64 - self.point).max(0);
        self.fixed(places as usize)
    }

    pub fn fixed(self, places: usize) -> String {
        let kept = self.point + places as i64;
        let this = self.rounded(kept);
        let whole = this.run((this.point - 1).min(0)..this.point);
        if places == 0 { whole } else { format!("{whole}.{}", this.run(this.point..this.point + places as i64)) }
    }

    pub fn scientific(&self, places: usize) -> String {
        let exponent = if self.digits.is_empty() { 0 } else { self.point - 1 };
        let point = if places == 0 { "" } else { "." };
        format!("{}{point}{}e{exponent:+03}", self.run(0..1), self.run(1..1 + places as i64))
    }
}
