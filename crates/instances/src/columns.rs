//! The columns of a corpus that are carried along unread.

use crate::names::is_name;
use slidebench_results::spreadsheet_text;
use std::borrow::Cow;

/// A name, and a cell for each instance up to the last that has one.
#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub(crate) name: String,
    pub(crate) cells: Vec<String>,
}

impl Column {
    /// Gives the instance at `row` its `cell` under `name`, in a new column if there is none yet.
    pub(crate) fn add_cell(columns: &mut Vec<Self>, row: usize, name: &str, cell: &str) {
        // A table may use a name twice.
        let has_room = |column: &Self| column.name == name && column.cells.len() <= row;
        let column = match columns.iter().position(has_room) {
            Some(index) => &mut columns[index],
            None => columns.push_mut(Self { name: name.into(), cells: Vec::new() }),
        };
        column.cells.resize(row, String::new());
        column.cells.push(spreadsheet_text::unguard(cell).into());
    }

    pub(crate) fn is_one_of(&self, names: &[&str]) -> bool {
        names.iter().any(|name| is_name(&self.name, name))
    }

    /// The cell of `row` as it is stored. A negative number is no formula, and stays a number.
    pub(crate) fn stored(&self, row: usize) -> Cow<'_, str> {
        let cell = self.cells.get(row).map_or("", String::as_str);
        if cell.parse::<f64>().is_ok() { cell.into() } else { spreadsheet_text::guard(cell) }
    }
}
