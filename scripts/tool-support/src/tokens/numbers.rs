//! How far apart two decimal numbers are.
//!
//! As floats, `0.300001` and `0.3` are more than `1e-6` apart. So near the bound, their digits decide.

/// Covers the rounding of a few operations on floats, as a share of the numbers in them.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

/// A token that is a finite decimal number.
struct Number<'a> {
    text: &'a str,
    value: f64,
}

pub fn are_close(answer: &[u8], output: &[u8], error: f64) -> bool {
    let Some(answer) = Number::parse(answer) else { return false };
    let Some(output) = Number::parse(output) else { return false };
    let allowed = error * answer.value.abs().max(1.0);
    let noise = ROUNDING * answer.value.abs().max(output.value.abs());
    let is_clearly_close = (answer.value - output.value).abs() + noise < allowed;
    is_clearly_close || answer.gap(&output) <= allowed * (1.0 + ROUNDING)
}

/// The distance between two tokens, if both are finite decimal numbers.
pub fn gap(one: &[u8], other: &[u8]) -> Option<f64> {
    Some(Number::parse(one)?.gap(&Number::parse(other)?))
}

impl Number<'_> {
    fn parse(token: &[u8]) -> Option<Number<'_>> {
        let text = std::str::from_utf8(token).ok()?;
        let value = text.parse::<f64>().ok().filter(|value| value.is_finite())?;
        Some(Number { text, value })
    }

    /// Past 38 digits, the floats have to do.
    fn gap(&self, other: &Number) -> f64 {
        self.exact_gap(other).unwrap_or((self.value - other.value).abs())
    }

    fn exact_gap(&self, other: &Number) -> Option<f64> {
        let both = [self.digits_and_power()?, other.digits_and_power()?];
        let unit = both[0].1.min(both[1].1);
        let [one, other] = both
            .map(|(digits, power)| digits.checked_mul(10_i128.checked_pow(power.abs_diff(unit))?));
        format!("{}e{unit}", one?.abs_diff(other?)).parse().ok()
    }

    /// `-1.50e3` gives -15 and 2.
    fn digits_and_power(&self) -> Option<(i128, i32)> {
        let (number, power) = self.text.split_once(['e', 'E']).unwrap_or((self.text, "0"));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let fraction = fraction.trim_end_matches('0');
        let digits = format!("{whole}{fraction}").parse().ok()?;
        let power = power.parse::<i32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
        Some((digits, power))
    }
}
