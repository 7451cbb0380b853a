//! Numbers as a reader wants them: three significant digits and a unit.

/// Stands for a value that is unknown or does not apply.
pub const UNKNOWN: &str = "–";

/// What kind of quantity a number is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    /// Nanoseconds.
    Time,
    Bytes,
    Ratio,
    /// A bare number, to so many places.
    Decimal(usize),
    /// A ratio, written as a change in percent to so many places.
    Change(usize),
}

impl Unit {
    /// The value in the unit that suits it best.
    pub fn write(self, value: f64) -> String {
        let (symbol, digits) = self.suiting(value);
        self.join(digits(value), symbol)
    }

    /// `12 ms`, but `12×`.
    pub fn join(self, number: String, symbol: &str) -> String {
        let is_close = symbol.is_empty() || matches!(self, Self::Ratio | Self::Change(_));
        number + if is_close { "" } else { " " } + symbol
    }

    /// The ratio of each multiple of the unit to the one before, and their symbols.
    pub fn multiples(self) -> (f64, &'static [&'static str]) {
        match self {
            Self::Time => (1000.0, &["ns", "µs", "ms", "s"]),
            Self::Bytes => (1024.0, &["B", "KiB", "MiB", "GiB", "TiB"]),
            Self::Ratio => (1.0, &["×"]),
            Self::Change(_) => (1.0, &["%"]),
            Self::Count | Self::Decimal(_) => (1.0, &[""]),
        }
    }

    /// Whether an axis in this unit may have ticks between the whole numbers.
    pub fn has_fractions(self) -> bool {
        matches!(self, Self::Ratio | Self::Decimal(1..))
    }

    /// The symbol of the unit that suits `typical`, and what writes any value in that unit.
    pub fn suiting(self, typical: f64) -> (&'static str, impl Fn(f64) -> String) {
        let (step, symbols) = self.multiples();
        let is_outgrown = |&power: &i32| (typical / step.powi(power)).round() >= step;
        let power = (0..symbols.len() as i32 - 1).take_while(is_outgrown).count();
        let digits = move |value: f64| match self {
            Self::Decimal(places) => format!("{value:.places$}"),
            Self::Change(places) => format!("{:+.places$}", (value - 1.0) * 100.0),
            Self::Count | Self::Time | Self::Bytes if power == 0 => whole(value),
            _ => significant(value / step.powi(power as i32)),
        };
        (symbols[power], digits)
    }
}

/// A whole number, with commas between its thousands.
pub fn whole(value: f64) -> String {
    let mut digits = format!("{value:.0}");
    for position in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(position, ',');
    }
    digits
}

/// A count in full, or a fraction to six places.
pub fn exact(value: f64) -> String {
    if value.fract() == 0.0 { whole(value) } else { format!("{value:.6}") }
}

pub fn tally(count: usize) -> String {
    whole(count as f64)
}

/// `1 board`, `1,024 boards`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", tally(count), if count == 1 { "" } else { "s" })
}

/// Three significant digits, or all the digits before the point if those are more.
pub fn significant(value: f64) -> String {
    if value >= 99.95 || value <= 0.0 {
        return whole(value);
    }
    // The margin sends 9.996 to 10.0, where it would round to 10.00.
    let decimals = 2.0 - (value * 1.0005).log10().floor();
    format!("{value:.*}", decimals as usize)
}

pub fn ratio(value: f64) -> String {
    Unit::Ratio.write(value)
}

/// `1.41–1.62`. An interval over two boards can be vast, and then has powers of ten.
pub fn range((low, high): (f64, f64)) -> String {
    let write =
        |end: f64| if (1e-4..1e9).contains(&end) { significant(end) } else { format!("{end:.0e}") };
    format!("{}–{}", write(low), write(high))
}

/// A ratio as a change: 1.15 is `+15.0%`.
pub fn change(ratio: f64) -> String {
    Unit::Change(1).write(ratio)
}

pub fn duration(nanoseconds: f64) -> String {
    Unit::Time.write(nanoseconds)
}

pub fn bytes(bytes: f64) -> String {
    Unit::Bytes.write(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_carries_into_the_next_digit_or_unit() {
        assert_eq!([0.0, 999.0, 999.5, 1234567.0].map(whole), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!(
            [0.01234, 1.0, 9.996, 99.96].map(significant),
            ["0.0123", "1.00", "10.0", "100"]
        );
        assert_eq!(
            [12.0, 999.7, 25e6, 4e12].map(duration),
            ["12 ns", "1.00 µs", "25.0 ms", "4,000 s"]
        );
        assert_eq!([0.0, 1023.0, 1536.0].map(bytes), ["0 B", "1,023 B", "1.50 KiB"]);
        assert_eq!([(0.5, 1234.0), (2.1e-20, 3e27)].map(range), ["0.500–1,234", "2e-20–3e27"]);
    }
}
