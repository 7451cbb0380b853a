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

/// A table that is too wide first gets titles of two lines, and then loses secondary columns, from
/// the right. Text is wrapped, and never cut.
fn aligned(source: &Table, width: u16) -> String {
    let mut columns: Vec<(String, &Column)> =
        source.columns.iter().map(|column| (printable(&column.title), column)).collect();
    if room_for(&columns) > width.into() {
        for (title, _) in &mut columns {
            *title = title.replacen(' ', "\n", 1);
        }
    }
    while room_for(&columns) > width.into()
        && let Some(last) = columns.iter().rposition(|(_, column)| column.is_secondary)
    {
        columns.remove(last);
    }

    let mut table = bare_table(width);
    table.set_style(TableComponent::HeaderLines, '─');
    let is_stacked = columns.iter().any(|(title, _)| title.contains('\n'));
    let lowered = |title: &str| if is_stacked && !title.contains('\n') { "\n" } else { "" };
    table.set_header(columns.iter().map(|(title, _)| format!("{}{title}", lowered(title))));
    let cells = |row: usize| columns.iter().map(move |(_, column)| printable(&column.cells[row]));
    table.add_rows((0..source.rows().count()).map(cells));
    for (index, (column, (_, source))) in table.column_iter_mut().zip(&columns).enumerate() {
        column.set_padding((if index == 0 { 0 } else { GAP }, 0));
        if source.is_numeric {
            column.set_cell_alignment(CellAlignment::Right);
            column.set_constraint(ColumnConstraint::ContentWidth);
        }
    }
    table.trim_fmt()
}

/// The width that these columns need, under these titles.
fn room_for(columns: &[(String, &Column)]) -> usize {
    let width = |(title, column): &(String, &Column)| {
        let lines = title.lines().chain(column.cells.iter().map(|cell| &**cell));
        let widest = lines.map(|line| line.chars().count()).max().unwrap_or_default();
        let is_prose = !column.is_numeric && column.cells.iter().any(|cell| cell.contains(", "));
        widest.min(if is_prose { WIDEST_PROSE } else { WIDEST_NAME })
    };
    columns.iter().map(width).sum::<usize>() + usize::from(GAP) * columns.len().saturating_sub(1)
}
