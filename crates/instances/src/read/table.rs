//! The rows of a table.

use super::Collector;
use super::fields::Fields;
use super::header::Header;
use super::rows::Rows;
use crate::error::Located;
use crate::names::is_space;
use crate::{Fault, Warning};
use csv::StringRecord;

pub(super) fn read(text: &str, header: &Header, collector: &mut Collector) -> Result<(), Located> {
    let (mut rows, mut row) = (Rows::new(text, header.delimiter), StringRecord::new());
    let names: Vec<_> = header.names.iter().collect();
    while let Some((line, source)) = rows.read(&mut row)? {
        if has_stray_quote(source, header.delimiter) {
            return Err(Fault::OpenQuote.at(line));
        }
        // Tables that were joined end to end repeat their header.
        let is_header = trimmed(&row).eq(trimmed(&header.names));
        if line > header.line && !is_header {
            read_row(&row, &header.fields, &names, collector).map_err(|fault| fault.at(line))?;
        }
    }
    Ok(())
}

fn trimmed(row: &StringRecord) -> impl Iterator<Item = &str> {
    row.iter().map(|cell| cell.trim_matches(is_space))
}

fn read_row(
    row: &StringRecord,
    fields: &Fields,
    names: &[&str],
    collector: &mut Collector,
) -> Result<(), Fault> {
    let cell = |index| row.get(index).unwrap_or_default();
    if fields.essential().all(|index| cell(index).chars().all(is_space)) {
        collector.warn(Warning::RowWithoutBoard);
        return Ok(());
    }
    // Cells past the header are harmless notes, unless they are the rest of the board.
    let mut surplus = (names.len()..row.len()).map(|index| cell(index).trim());
    let has_spilled = surplus.any(|cell| cell.parse::<u8>().is_ok());
    let too_wide = || Fault::TooWide { cells: row.len(), named: names.len() };
    if has_spilled && fields.board.len() > 1 {
        return Err(too_wide());
    }
    let is_goal = |&index: &usize| names[index].to_lowercase().contains("goal");
    fields.read(names, cell, collector).map_err(|fault| match fault {
        _ if has_spilled => too_wide(),
        Fault::NotSquare(_) if fields.board.len() > 1 && fields.board.iter().any(is_goal) => {
            Fault::GoalBeside
        }
        fault => fault,
    })
}

/// A quote that is not properly closed swallows the rows below it, and the csv crate allows that.
fn has_stray_quote(source: &str, delimiter: u8) -> bool {
    let ends_cell = |after: &str| after.bytes().next().is_none_or(|byte| byte == delimiter);
    source.contains('\n')
        && (source.matches('"').count() % 2 == 1
            || !source.split('"').step_by(2).skip(1).all(ends_cell))
}
