//! The value in one cell, as slidebench, a spreadsheet, pandas or R writes it.

use serde::de::{DeserializeOwned, IntoDeserializer, value};
use slidebench_core::Metric;

/// The cell, unless it is empty. R writes an unknown value as `NA`.
pub fn known(cell: &str) -> Option<&str> {
    Some(cell.trim()).filter(|cell| !matches!(*cell, "" | "NA"))
}

pub fn present<Value>(value: Option<Value>) -> Result<Value, String> {
    value.ok_or_else(|| "the cell is empty".into())
}

pub fn keyword<Keyword: DeserializeOwned>(cell: &str) -> Result<Option<Keyword>, String> {
    let exactly = |cell: &str| Keyword::deserialize(cell.into_deserializer());
    let parse = |cell: &str| exactly(cell).or_else(|_| exactly(&cell.to_ascii_lowercase()));
    known(cell).map(parse).transpose().map_err(|error: value::Error| error.to_string())
}

pub fn count<Count: TryFrom<u64>>(cell: &str) -> Result<Option<Count>, String> {
    let parse = |cell: &str| {
        let value = cell.parse().ok().or_else(|| reformatted_count(cell));
        value.and_then(|value| Count::try_from(value).ok()).ok_or_else(|| {
            format!("{cell:?} is not a whole number; save the column as plain digits")
        })
    };
    // Plain digits, which nearly every cell holds, need no trimming.
    let plain = cell.parse().ok().and_then(|value: u64| Count::try_from(value).ok());
    plain.map(Ok).or_else(|| known(cell).map(parse)).transpose()
}

/// A cost, which is a fraction only where moves cost fractions.
pub fn cost(cell: &str, metric: Metric) -> Result<Option<f64>, String> {
    if matches!(metric, Metric::Unit | Metric::Heavy) {
        return Ok(count::<u64>(cell)?.map(|whole| whole as f64));
    }
    match fraction(cell)? {
        Some(cost) if !(0.0..u64::MAX as f64).contains(&cost) => {
            Err(format!("{cell:?} is not a cost"))
        }
        cost => Ok(cost),
    }
}

/// A user's solver may give any number as its estimate. One that is not finite is unknown.
pub fn estimate(cell: &str) -> Result<Option<f64>, String> {
    Ok(fraction(cell)?.filter(|estimate| estimate.is_finite()))
}

fn fraction(cell: &str) -> Result<Option<f64>, String> {
    let parse = |cell: &str| decimal(cell).ok_or_else(|| format!("{cell:?} is not a number"));
    known(cell).map(parse).transpose()
}

/// A number whose decimal mark may be a comma.
fn decimal(cell: &str) -> Option<f64> {
    cell.parse().or_else(|_| cell.replace(',', ".").parse()).ok()
}

/// pandas writes `22.0`, R `1e+05`, and a spreadsheet `22,00` or `1.23457E+11`. Three digits after
/// the mark, as in `1.000`, may be thousands or decimals, so they are refused.
fn reformatted_count(cell: &str) -> Option<u64> {
    let after_mark = cell.rsplit_once(['.', ',']).map_or("", |(_, rest)| rest);
    if after_mark.len() == 3 && after_mark.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let value = decimal(cell)?;
    (value.fract() == 0.0 && (0.0..u64::MAX as f64).contains(&value)).then_some(value as u64)
}
