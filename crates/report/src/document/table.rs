//! A table, built column by column.

use crate::units::{UNKNOWN, Unit};

#[derive(Default)]
pub struct Table {
    /// Words for the name of a file. A table without them is never written on its own.
    pub name: String,
    /// What the table shows, in words that need no context.
    pub caption: String,
    pub columns: Vec<Column>,
    /// Whether the column last given was left out, so that hints meant for it go to no other.
    skipped_last: bool,
}

#[derive(Default)]
pub struct Column {
    pub title: String,
    /// Numbers are set flush right, and never broken across lines.
    pub is_numeric: bool,
    /// Whether a narrow screen may hide it.
    pub is_secondary: bool,
    /// Whether it makes sense only beside the column before it.
    pub is_attached: bool,
    /// Each cell as text, a quantity with its own unit.
    pub cells: Vec<String>,
    /// The numbers behind the cells, for a markup that gives the whole column one unit.
    pub quantities: Option<(Unit, Vec<Option<f64>>)>,
}

/// What stands in a column of quantities.
pub enum Cell {
    Number(f64),
    Text(String),
}

impl From<Option<f64>> for Cell {
    fn from(value: Option<f64>) -> Self {
        value.map_or_else(|| Self::Text(UNKNOWN.into()), Self::Number)
    }
}

impl Column {
    /// Whether the column has prose or long names, which need lines of their own to wrap on.
    pub fn is_wordy(&self) -> bool {
        self.cells.iter().any(|cell| cell.chars().count() > 40)
    }
}

impl Table {
    pub fn named(name: impl Into<String>, caption: impl Into<String>) -> Self {
        Self { name: name.into(), caption: caption.into(), ..Self::default() }
    }

    pub fn text(self, title: &str, cells: impl IntoIterator<Item = String>) -> Self {
        self.with(title, Column { cells: cells.into_iter().collect(), ..Column::default() })
    }

    /// Numbers that are written already.
    pub fn numbers(self, title: &str, cells: impl IntoIterator<Item = String>) -> Self {
        let cells = cells.into_iter().collect();
        self.with(title, Column { is_numeric: true, cells, ..Column::default() })
    }

    /// Numbers of one kind. A column in which all are unknown is left out.
    pub fn quantities(
        self,
        title: &str,
        unit: Unit,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> Self {
        let both = |cell| match cell {
            Cell::Number(value) => (unit.write(value), Some(value)),
            Cell::Text(text) => (text, None),
        };
        let (mut cells, values): (Vec<_>, _) = cells.into_iter().map(Into::into).map(both).unzip();
        if cells.iter().all(|cell| cell == UNKNOWN) {
            cells.clear();
        }
        let quantities = Some((unit, values));
        self.with(title, Column { is_numeric: true, cells, quantities, ..Column::default() })
    }

    /// Lets a narrow screen hide the column just given.
    pub fn secondary(self) -> Self {
        self.hint(|column| column.is_secondary = true)
    }

    /// Keeps the column just given beside the one before it.
    pub fn attached(self) -> Self {
        self.hint(|column| column.is_attached = true)
    }

    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (&Column, &str)>> {
        let height = self.columns.first().map_or(0, |column| column.cells.len());
        (0..height).map(|row| self.columns.iter().map(move |column| (column, &*column.cells[row])))
    }

    /// A column of empty cells is left out.
    fn with(mut self, title: &str, column: Column) -> Self {
        self.skipped_last = column.cells.iter().all(String::is_empty);
        if !self.skipped_last {
            self.columns.push(Column { title: title.into(), ..column });
        }
        self
    }

    fn hint(mut self, set: impl FnOnce(&mut Column)) -> Self {
        self.columns.last_mut().filter(|_| !self.skipped_last).map(set);
        self
    }
}
