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

impl Block {
    pub fn charts(&self) -> &[Chart] {
        if let Self::Charts(charts) = self { charts } else { &[] }
    }
}

/// A drawn chart.
pub struct Chart {
    pub(crate) file_name: String,
    pub(crate) svg: String,
    pub(crate) pgfplots: String,
    pub(crate) title: String,
    /// The corpus and the boards that it rests on. The SVG shows this under the title.
    pub(crate) scope: String,
    /// How to read it.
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

    pub(crate) fn full_caption(&self) -> String {
        format!("{}, for {} {}", self.title, self.scope, self.caption)
    }
}
