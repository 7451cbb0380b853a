//! From the cells of a row to a record, by column name.

use super::cells::{cost, count, estimate, keyword, known, present};
use super::format_1;
use crate::spreadsheet_text::unguard;
use crate::{Record, header};
use csv::StringRecord;
use slidebench_core::Board;

type Setter = fn(&mut Record, &str) -> Result<(), String>;

const REQUIRED: [&str; 6] = ["corpus", "id", "board", "goal", "solver", "status"];

/// Cells are read in this order, so the metric is known before any cost.
const SETTERS: [(&str, Setter); 34] = [
    ("corpus", |record, cell| set_name(&mut record.corpus, cell)),
    ("id", |record, cell| set_name(&mut record.id, cell)),
    ("size", |record, cell| set_text(&mut record.size, cell)),
    ("board", |record, cell| set_board(&mut record.board, cell)),
    ("goal", |record, cell| set_board(&mut record.goal, cell)),
    ("solver", |record, cell| {
        set_name(&mut record.solver, present(Some(cell).filter(|cell| !cell.is_empty()))?)
    }),
    ("repeat", |record, cell| set(&mut record.repeat, count(cell)?.unwrap_or_default())),
    ("status", |record, cell| set(&mut record.status, present(keyword(cell)?)?)),
    ("length", |record, cell| set(&mut record.length, count(cell)?)),
    ("optimal_length", |record, cell| set(&mut record.optimal_length, count(cell)?)),
    ("moves", |record, cell| set_text(&mut record.moves, cell)),
    ("wall_ns", |record, cell| set(&mut record.wall_ns, count(cell)?)),
    ("cpu_ns", |record, cell| set(&mut record.cpu_ns, count(cell)?)),
    ("peak_bytes", |record, cell| set(&mut record.peak_bytes, count(cell)?)),
    ("table_bytes", |record, cell| set(&mut record.table_bytes, count(cell)?)),
    ("expanded", |record, cell| set(&mut record.expanded, count(cell)?)),
    ("generated", |record, cell| set(&mut record.generated, count(cell)?)),
    ("peak_states", |record, cell| set(&mut record.peak_states, count(cell)?)),
    ("message", |record, cell| set_text(&mut record.message, cell)),
    ("guarantee", |record, cell| {
        set_text(&mut record.guarantee, cell).map(|()| record.guarantee.make_ascii_lowercase())
    }),
    ("threads", |record, cell| set(&mut record.threads, count(cell)?)),
    ("start_heuristic", |record, cell| set(&mut record.start_heuristic, estimate(cell)?)),
    ("memory_kind", |record, cell| set(&mut record.memory_kind, keyword(cell)?)),
    ("time_limit_ns", |record, cell| set(&mut record.time_limit_ns, count(cell)?)),
    ("instance", |record, cell| set(&mut record.instance, count(cell)?.unwrap_or_default())),
    ("metric", |record, cell| {
        set(&mut record.metric, known(cell).map(str::parse).transpose()?.unwrap_or_default())
    }),
    ("cost", |record, cell| set(&mut record.cost, cost(cell, record.metric)?)),
    ("optimal_cost", |record, cell| set(&mut record.optimal_cost, cost(cell, record.metric)?)),
    ("reexpanded", |record, cell| set(&mut record.reexpanded, count(cell)?)),
    ("necessary", |record, cell| set(&mut record.necessary, count(cell)?)),
    ("incumbents", |record, cell| set_text(&mut record.incumbents, cell)),
    ("extra", |record, cell| set_text(&mut record.extra, cell)),
    ("label", |record, cell| set_text(&mut record.label, cell)),
    ("reference_length", |record, cell| set(&mut record.reference_length, count(cell)?)),
];

/// Where a header has each column that we know.
pub struct Columns {
    found: Vec<(usize, &'static str, Setter)>,
    /// The header's cells, up to its last name.
    pub width: usize,
    /// Whether the header is, to the letter, that of one of our formats.
    pub are_ours: bool,
}

impl Columns {
    pub fn new(row: &StringRecord) -> Result<Self, String> {
        let names = names(row);
        let mut found = Vec::new();
        for (name, setter) in SETTERS {
            let mut positions = (0..names.len()).filter(|&position| names[position] == name);
            found.extend(positions.next().map(|position| (position, name, setter)));
            if positions.next().is_some() {
                return Err(format!("two columns are named {name}"));
            }
        }
        let width = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let are_ours = [format_1::COLUMNS, SETTERS.len()]
            .into_iter()
            .any(|count| row.iter().eq(header().trim_end().split(',').take(count)));
        Ok(Self { found, width, are_ours })
    }

    pub fn fill(&self, record: &mut Record, row: &StringRecord) -> Result<(), String> {
        let shape = || format!("the header has {} cells, but this row {}", self.width, row.len());
        if row.len() < self.width || row.iter().skip(self.width).any(|cell| known(cell).is_some()) {
            return Err(shape());
        }
        (record.cost, record.optimal_cost) = (None, None);
        for &(position, name, setter) in &self.found {
            // Spaces around a cell are part of a name where we wrote them, and else padding.
            let cell = if self.are_ours { &row[position] } else { row[position].trim() };
            let is_shifted = row.len() > self.width && self.are_ours;
            let blame =
                |cause| if is_shifted { shape() } else { format!("column {name}: {cause}") };
            setter(record, cell).map_err(blame)?;
        }
        format_1::derive_costs(record);
        Ok(())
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

fn set<Value>(field: &mut Value, value: Value) -> Result<(), String> {
    *field = value;
    Ok(())
}

/// Text that every row has, and which may therefore be `NA`.
fn set_name(field: &mut String, cell: &str) -> Result<(), String> {
    unguard(cell).clone_into(field);
    Ok(())
}

fn set_text(field: &mut String, cell: &str) -> Result<(), String> {
    set_name(field, if cell == "NA" { "" } else { cell })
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
