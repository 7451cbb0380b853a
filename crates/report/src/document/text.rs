//! Plain text for a terminal.

use super::{Block, Table};
use crate::words::printable;
use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, TableComponent, presets};

const WIDTH: u16 = 100;

pub fn render(blocks: &[Block]) -> String {
    let mut output = String::new();
    for block in blocks {
        let text = match block {
            Block::Heading(text) | Block::Subheading(text) | Block::Fold(text) => {
                format!("\n{}", wrapped(text))
            }
            Block::Paragraph(text) => wrapped(text),
            Block::Table(table) => format!("\n{}\n", aligned(table)),
            Block::Commands(lines) => {
                lines.iter().map(|line| format!("\n  {}", printable(line))).collect()
            }
            Block::Charts(_) => continue,
        };
        output += &text;
        output.push('\n');
    }
    format!("{}\n", output.trim_matches('\n').replace("\n\n\n", "\n\n"))
}

fn bare_table() -> comfy_table::Table {
    let mut table = comfy_table::Table::new();
    table.load_preset(presets::NOTHING);
    table.remove_style(TableComponent::VerticalLines);
    table.set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH);
    table
}

/// A table of one cell wraps words by their width on the screen.
fn wrapped(text: &str) -> String {
    let mut table = bare_table();
    table.add_row([printable(text)]);
    for column in table.column_iter_mut() {
        column.set_padding((0, 0));
    }
    table.trim_fmt()
}

fn aligned(source: &Table) -> String {
    let mut table = bare_table();
    table.set_style(TableComponent::HeaderLines, '─');
    table.set_header(source.columns.iter().map(|column| printable(&column.title)));
    table.add_rows(source.rows().map(|row| row.map(|(_, cell)| printable(cell))));
    for (index, (column, source)) in table.column_iter_mut().zip(&source.columns).enumerate() {
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
        if source.is_numeric {
            column.set_cell_alignment(CellAlignment::Right);
            column.set_constraint(ColumnConstraint::ContentWidth);
        }
    }
    table.trim_fmt()
}
