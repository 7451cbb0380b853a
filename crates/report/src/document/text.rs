//! Plain text for a terminal.

use super::{Block, Column, Table};
use crate::words::printable;
use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, TableComponent, presets};

const USUAL_WIDTH: u16 = 100;
const GAP: u16 = 2;
/// Longer names, and longer prose, wrap before a column is given up for them.
const WIDEST_NAME: usize = 32;
const WIDEST_PROSE: usize = 14;

pub fn render(blocks: &[Block]) -> String {
    render_within(blocks, USUAL_WIDTH)
}

pub fn render_within(blocks: &[Block], width: u16) -> String {
    let mut output = String::new();
    for block in blocks {
        let text = match block {
            Block::Heading(text) | Block::Subheading(text) | Block::Fold(text) => {
                format!("\n{}", wrapped(text, width))
            }
            Block::Paragraph(text) => wrapped(text, width),
            Block::Table(table) => {
                format!("\n{}\n\n{}\n", wrapped(&table.caption, width), aligned(table, width))
            }
            Block::Commands(lines) => {
                lines.iter().map(|line| format!("\n  {}", printable(line))).collect()
            }
            Block::Charts(_) => continue,
        };
        output += &text;
        output.push('\n');
    }
    let mut lines: Vec<&str> = output.trim_matches('\n').lines().collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n") + "\n"
}

fn bare_table(width: u16) -> comfy_table::Table {
    let mut table = comfy_table::Table::new();
    table.load_preset(presets::NOTHING);
    table.remove_style(TableComponent::VerticalLines);
    table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width);
    table
}

/// A table of one cell wraps words by their width on the screen.
fn wrapped(text: &str, width: u16) -> String {
    let mut table = bare_table(width);
    table.add_row([printable(text)]);
    for column in table.column_iter_mut() {
        column.set_padding((0, 0));
    }
    table.trim_fmt()
}

/// A column as it is shown, in lines.
struct Shown<'a> {
    source: &'a Column,
    title: String,
    cells: Vec<String>,
}

impl<'a> Shown<'a> {
    fn new(source: &'a Column) -> Self {
        let cells = source.cells.iter().map(|cell| printable(cell)).collect();
        Self { source, title: printable(&source.title), cells }
    }

    fn width(&self) -> usize {
        let lines = self.cells.iter().chain([&self.title]).flat_map(|text| text.lines());
        lines.map(|line| line.chars().count()).max().unwrap_or_default()
    }

    /// The width below which another column should rather go.
    fn fair_width(&self) -> usize {
        let is_prose = !self.source.is_numeric && self.cells.iter().any(|cell| cell.contains(' '));
        self.width().min(if is_prose { WIDEST_PROSE } else { WIDEST_NAME })
    }
}

/// A table that is too wide first gets titles of two lines, and then loses secondary columns,
/// from the right. Last, its widest text is wrapped. Nothing is cut.
fn fitted(table: &Table, width: usize) -> Vec<Shown<'_>> {
    let mut columns: Vec<Shown> = table.columns.iter().map(Shown::new).collect();
    let excess = |columns: &[Shown], measure: fn(&Shown) -> usize| {
        let gaps = usize::from(GAP) * columns.len().saturating_sub(1);
        (columns.iter().map(measure).sum::<usize>() + gaps).saturating_sub(width)
    };
    if excess(&columns, |column| column.fair_width()) > 0 {
        for Shown { title, .. } in &mut columns {
            *title = title.replacen(' ', "\n", 1);
        }
    }
    while excess(&columns, |column| column.fair_width()) > 0
        && let Some(last) = columns.iter().rposition(|column| column.source.is_secondary)
    {
        columns.remove(last);
    }
    let excess = excess(&columns, |column| column.width());
    let texts = columns.iter_mut().filter(|column| !column.source.is_numeric);
    if let Some(widest) = texts.max_by_key(|column| column.width()) {
        let room = widest.width().saturating_sub(excess);
        widest.cells.iter_mut().for_each(|cell| *cell = broken(cell, room));
    }
    columns
}

/// Breaks a name between its parts, where the table would break it in the middle of a number.
fn broken(text: &str, room: usize) -> String {
    if text.contains(' ') {
        return text.into();
    }
    let mut lines = Vec::<String>::new();
    for part in text.split_inclusive([':', '_', '-', '/']) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + part.chars().count() <= room => *line += part,
            _ => lines.push(part.into()),
        }
    }
    lines.join("\n")
}

fn aligned(source: &Table, width: u16) -> String {
    let columns = fitted(source, width.into());
    let mut table = bare_table(width);
    table.set_style(TableComponent::HeaderLines, '─');
    let is_stacked = columns.iter().any(|column| column.title.contains('\n'));
    let lowered = |title: &str| if is_stacked && !title.contains('\n') { "\n" } else { "" };
    table
        .set_header(columns.iter().map(|Shown { title, .. }| format!("{}{title}", lowered(title))));
    let cells = |row: usize| columns.iter().map(move |column| &column.cells[row]);
    table.add_rows((0..source.rows().count()).map(cells));
    for (index, (column, shown)) in table.column_iter_mut().zip(&columns).enumerate() {
        column.set_padding((if index == 0 { 0 } else { GAP }, 0));
        if shown.source.is_numeric {
            column.set_cell_alignment(CellAlignment::Right);
            column.set_constraint(ColumnConstraint::ContentWidth);
        }
    }
    table.trim_fmt()
}
