//! From the cells of a row to a record, by column name. Columns that no report uses are not read.

use csv::StringRecord;
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use slidebench_core::Board;
use slidebench_results::{Record, spreadsheet_text::unguard};

type Setter = fn(&mut Record, &str) -> Result<(), String>;

const REQUIRED: [&str; 6] = ["corpus", "id", "board", "goal", "solver", "status"];

const SETTERS: [(&str, Setter); 20] = [
    ("corpus", |record, cell| set_text(&mut record.corpus, cell)),
    ("id", |record, cell| set_text(&mut record.id, cell)),
    ("board", |record, cell| set_board(&mut record.board, cell)),
    ("goal", |record, cell| set_board(&mut record.goal, cell)),
    ("solver", |record, cell| set_text(&mut record.solver, present(known(cell))?)),
    ("status", |record, cell| set(&mut record.status, present(keyword(cell)?))),
    ("length", |record, cell| set(&mut record.length, count(cell))),
    ("optimal_length", |record, cell| set(&mut record.optimal_length, count(cell))),
    ("wall_ns", |record, cell| set(&mut record.wall_ns, count(cell))),
    ("peak_bytes", |record, cell| set(&mut record.peak_bytes, count(cell))),
    ("table_bytes", |record, cell| set(&mut record.table_bytes, count(cell))),
    ("expanded", |record, cell| set(&mut record.expanded, count(cell))),
    ("generated", |record, cell| set(&mut record.generated, count(cell))),
    ("peak_states", |record, cell| set(&mut record.peak_states, count(cell))),
    ("message", |record, cell| set_text(&mut record.message, cell)),
    ("guarantee", |record, cell| set_text(&mut record.guarantee, &cell.to_ascii_lowercase())),
    ("threads", |record, cell| set(&mut record.threads, count(cell))),
    ("memory_kind", |record, cell| set(&mut record.memory_kind, keyword(cell))),
    ("time_limit_ns", |record, cell| set(&mut record.time_limit_ns, count(cell))),
    ("instance", |record, cell| {
        set(&mut record.instance, count(cell).map(Option::unwrap_or_default))
    }),
];

/// Where a header has each column that we read.
pub struct Columns {
    found: Vec<(usize, &'static str, Setter)>,
    /// The header's cells, up to its last name.
    width: usize,
}

impl Columns {
    pub fn new(header: &StringRecord) -> Result<Self, String> {
        let names = names(header);
        let mut found = Vec::new();
        for (name, setter) in SETTERS {
            let mut positions = (0..names.len()).filter(|&position| names[position] == name);
            found.extend(positions.next().map(|position| (position, name, setter)));
            if positions.next().is_some() {
                return Err(format!("two columns are named {name}"));
            }
        }
        let width = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        Ok(Self { found, width })
    }

    pub fn fill(&self, record: &mut Record, row: &StringRecord) -> Result<(), String> {
        let shape = || format!("the header has {} cells, but this row {}", self.width, row.len());
        if row.len() < self.width {
            return Err(format!("{}; if its run was cut short, finish it with --resume", shape()));
        }
        if row.iter().skip(self.width).any(|cell| !cell.trim().is_empty()) {
            return Err(shape());
        }
        self.found.iter().try_for_each(|&(position, name, setter)| {
            setter(record, row[position].trim()).map_err(|cause| format!("column {name}: {cause}"))
        })
    }
}

/// The required columns that `row` does not name. A header lacks none.
pub fn absent_from(row: &StringRecord) -> Vec<&'static str> {
    let names = names(row);
    REQUIRED.into_iter().filter(|required| !names.iter().any(|name| name == required)).collect()
}

fn names(header: &StringRecord) -> Vec<String> {
    let is_joint = |letter: char| letter.is_whitespace() || letter == '-';
    let name = |cell: &str| cell.trim_start_matches('\u{feff}').trim().replace(is_joint, "_");
    header.iter().map(|cell| name(cell).to_lowercase()).collect()
}

fn set<Value>(field: &mut Value, value: Result<Value, String>) -> Result<(), String> {
    *field = value?;
    Ok(())
}

fn set_text(field: &mut String, cell: &str) -> Result<(), String> {
    unguard(cell).clone_into(field);
    Ok(())
}

/// Boards are kept in their one written form, since they are matched as text.
fn set_board(field: &mut String, cell: &str) -> Result<(), String> {
    if field.is_empty() || field != cell {
        let parsed = present(known(cell))?.parse::<Board>();
        let board = parsed.map_err(|cause| format!("{cell:?} is not a board: {cause}"))?;
        *field = board.to_string();
    }
    Ok(())
}

/// R writes an unknown value as `NA`.
fn known(cell: &str) -> Option<&str> {
    Some(cell).filter(|cell| !matches!(*cell, "" | "NA"))
}

fn present<Value>(value: Option<Value>) -> Result<Value, String> {
    value.ok_or_else(|| "the cell is empty".into())
}

fn keyword<Keyword: DeserializeOwned>(cell: &str) -> Result<Option<Keyword>, String> {
    let parse = |cell: &str| Keyword::deserialize(cell.to_ascii_lowercase().into_deserializer());
    known(cell).map(parse).transpose().map_err(|error: value::Error| error.to_string())
}

fn count<Count: TryFrom<u64>>(cell: &str) -> Result<Option<Count>, String> {
    let parse = |cell: &str| {
        let value = cell.parse().ok().or_else(|| reformatted_count(cell));
        value.and_then(|value| Count::try_from(value).ok()).ok_or_else(|| {
            format!("{cell:?} is not a whole number; save the column as plain digits")
        })
    };
    known(cell).map(parse).transpose()
}

/// pandas writes `22.0`, R `1e+05`, and a spreadsheet `22,00` or `1.23457E+11`. Three digits after
/// the mark, as in `1.000`, may be thousands or decimals, so they are refused.
fn reformatted_count(cell: &str) -> Option<u64> {
    let after_mark = cell.rsplit_once(['.', ',']).map_or("", |(_, rest)| rest);
    if after_mark.len() == 3 && after_mark.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let value: f64 = cell.replace(',', ".").parse().ok()?;
    (value.fract() == 0.0 && (0.0..u64::MAX as f64).contains(&value)).then_some(value as u64)
}
