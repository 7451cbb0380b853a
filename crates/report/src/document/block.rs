//! What a document is made of.

pub enum Block {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    Table(Table),
    Charts(Vec<Chart>),
    /// Lines for a shell, which are never wrapped.
    Commands(Vec<String>),
}

/// A drawn chart.
pub struct Chart {
    pub(crate) file_name: String,
    pub(crate) svg: String,
    pub(crate) title: String,
    pub(crate) caption: String,
}

impl Chart {
    /// A name such as `eight-cactus.svg`, which is safe on any system and unique in its report.
    pub fn file_name(&self) -> &str {
        &self.file_name
    }

    /// The contents of the SVG file.
    pub fn svg(&self) -> &str {
        &self.svg
    }
}

#[derive(Default)]
pub struct Table {
    pub columns: Vec<Column>,
}

pub struct Column {
    pub title: String,
    /// Numbers are set flush right, and never broken across lines.
    pub is_numeric: bool,
    pub cells: Vec<String>,
}

impl Column {
    /// Whether the column has prose or long names, which need lines of their own to wrap on.
    pub fn is_wordy(&self) -> bool {
        self.cells.iter().any(|cell| cell.chars().count() > 40)
    }
}

impl Table {
    pub fn text(self, title: &str, cells: impl IntoIterator<Item = String>) -> Self {
        self.column(title, false, cells.into_iter().collect())
    }

    pub fn numbers(self, title: &str, cells: impl IntoIterator<Item = String>) -> Self {
        self.column(title, true, cells.into_iter().collect())
    }

    /// A column of empty cells is left out.
    fn column(mut self, title: &str, is_numeric: bool, cells: Vec<String>) -> Self {
        if cells.iter().any(|cell| !cell.is_empty()) {
            self.columns.push(Column { title: title.into(), is_numeric, cells });
        }
        self
    }

    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (&Column, &str)>> {
        let height = self.columns.first().map_or(0, |column| column.cells.len());
        (0..height).map(|row| self.columns.iter().map(move |column| (column, &*column.cells[row])))
    }
}
