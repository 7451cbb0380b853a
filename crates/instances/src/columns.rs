//! The columns of a corpus that are carried along unread.

use crate::Fault;
use crate::limits::MAX_KEPT_COLUMNS;
use crate::names::is_name;
use slidebench_results::spreadsheet_text;
use std::borrow::Cow;

/// A name, and the cells of the instances that have one, by rising row.
#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub(crate) name: String,
    pub(crate) cells: Vec<(usize, String)>,
}

impl Column {
    /// Adds the named `cells` of the instance at `row`, in new columns where there are none yet.
    pub(crate) fn add_row<'a>(
        columns: &mut Vec<Self>,
        row: usize,
        cells: impl Iterator<Item = (String, &'a str)>,
    ) -> Result<(), Fault> {
        for (name, cell) in cells {
            // A table may use a name twice.
            let is_free = |column: &Self| column.cells.last().is_none_or(|last| last.0 < row);
            let column = match columns.iter().position(|it| is_free(it) && it.name == name) {
                Some(index) => &mut columns[index],
                None if columns.len() == MAX_KEPT_COLUMNS => return Err(Fault::TooManyColumns),
                None => columns.push_mut(Self { name, cells: Vec::new() }),
            };
            column.cells.push((row, spreadsheet_text::unguard(cell).into()));
        }
        Ok(())
    }

    pub(crate) fn is_one_of(&self, names: &[&str]) -> bool {
        names.iter().any(|name| is_name(&self.name, name))
    }

    /// The cell of `row` as it is stored. A negative number is no formula, and stays a number.
    pub(crate) fn stored(&self, row: usize) -> Cow<'_, str> {
        let index = self.cells.binary_search_by_key(&row, |cell| cell.0);
        let cell = index.map_or("", |index| &self.cells[index].1);
        if cell.parse::<f64>().is_ok() { cell.into() } else { spreadsheet_text::guard(cell) }
    }
}
