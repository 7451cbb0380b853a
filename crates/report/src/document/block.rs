//! What a document is made of.

use super::table::Table;

pub enum Block {
    Heading(String),
    Subheading(String),
    /// A subheading whose blocks, up to the next heading or charts, a page may show collapsed.
    Fold(String),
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
