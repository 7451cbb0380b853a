//! A table as booktabs tabulars that fit a page. A tabular cannot break, so a wide or long table
//! becomes several.

use super::escape::{escape, stack};
use crate::document::table::{Column, Table};
use crate::document::widths::{self, widest, wrap};
use crate::units::Unit;

/// The space between two columns, in ems, as `definitions.tex` sets it.
const GAP: f64 = 0.9;
/// The lines that fit on a page under a caption.
pub const MOST_LINES: usize = 48;
/// The room that the rules of a tabular take, in lines.
const RULES: usize = 2;

pub struct Tabular {
    pub source: String,
    pub lines: usize,
}

/// A column with its text broken into lines.
struct Typeset {
    alignment: char,
    head: Vec<String>,
    /// Each cell as LaTeX, and its number of lines.
    cells: Vec<(String, usize)>,
    width: f64,
}

/// Each tabular is at most `room` ems wide, and begins with the columns that name the rows.
pub fn tabulars(table: &Table, room: f64) -> Vec<Tabular> {
    // Text that wraps takes more lines, but may save a panel. The widest wins among equals.
    let limits = (3..=9).rev().map(|tenths| room * f64::from(tenths) / 10.0);
    let cost = |(tabulars, overflow): &(Vec<Tabular>, usize)| {
        (*overflow, tabulars.iter().map(|tabular| tabular.lines).sum::<usize>())
    };
    limits.map(|limit| layout(table, room, limit)).min_by_key(cost).unwrap_or_default().0
}

/// The tabulars, and the ems by which the widest exceeds `room`.
fn layout(table: &Table, room: f64, room_for_text: f64) -> (Vec<Tabular>, usize) {
    let typeset = |group: &[Column]| group.iter().map(|one| typeset(one, room_for_text)).collect();
    let groups = table.columns.chunk_by(|_, next| next.is_attached);
    let groups: Vec<Vec<Typeset>> = groups.map(typeset).collect();
    let Some((key, rest)) = groups.split_first() else { return (Vec::new(), 0) };

    // The narrowest limit that needs no more panels shares the columns evenly among them.
    let fewest = panels(key, rest, room);
    let mut narrower = (1..=room as usize).map(|limit| panels(key, rest, limit as f64));
    let panels = narrower.find(|panels| panels.len() == fewest.len()).unwrap_or(fewest);
    let overflow = panels.iter().map(|panel| (span(panel.iter().copied()) - room).ceil() as usize);
    let tabulars = panels.iter().flat_map(|panel| pages(panel, panels.len() > 1));
    (tabulars.collect(), overflow.max().unwrap_or(0))
}

fn span<'a>(columns: impl Iterator<Item = &'a Typeset>) -> f64 {
    columns.map(|column| column.width + GAP).sum::<f64>() - GAP
}

fn panels<'a>(key: &'a [Typeset], groups: &'a [Vec<Typeset>], room: f64) -> Vec<Vec<&'a Typeset>> {
    let mut panels = Vec::new();
    let mut panel: Vec<&Typeset> = key.iter().collect();
    for group in groups {
        if span(panel.iter().copied().chain(group)) > room && panel.len() > key.len() {
            panels.push(std::mem::replace(&mut panel, key.iter().collect()));
        }
        panel.extend(group);
    }
    panels.push(panel);
    panels
}

fn pages(columns: &[&Typeset], is_panel: bool) -> Vec<Tabular> {
    let line = |cells: Vec<String>| format!("{} \\\\\n", cells.join(" & "));
    let layout: String = columns.iter().map(|column| column.alignment).collect();
    let head = line(columns.iter().map(|one| stack(&one.head, 'b', one.alignment)).collect());
    let (begin, end) = match is_panel {
        true => (format!(r"\slidebenchpanel{{{layout}}}{{%"), "}"),
        false => (format!(r"\begin{{tabular}}{{@{{}}{layout}@{{}}}}"), r"\end{tabular}"),
    };
    let blank = || Tabular {
        source: format!("{begin}\n\\toprule\n{head}\\midrule\n"),
        lines: RULES + columns.iter().map(|column| column.head.len()).max().unwrap_or(0),
    };
    let (mut pages, mut page) = (Vec::new(), blank());
    for row in 0..columns[0].cells.len() {
        let lines = columns.iter().map(|column| column.cells[row].1).max().unwrap_or(1);
        if row > 0 && page.lines + lines > MOST_LINES {
            pages.push(std::mem::replace(&mut page, blank()));
        }
        page.source += &line(columns.iter().map(|column| column.cells[row].0.clone()).collect());
        page.lines += lines;
    }
    pages.push(page);
    pages.iter_mut().for_each(|page| page.source += &format!("\\bottomrule\n{end}"));
    pages
}

fn typeset(column: &Column, room_for_text: f64) -> Typeset {
    let (symbol, cells, width) = match &column.quantities {
        Some((unit, values)) => in_one_unit(*unit, values, &column.cells),
        None => {
            let room = if column.is_numeric { f64::INFINITY } else { room_for_text };
            let cells = || column.cells.iter().map(|cell| wrap(cell, room));
            let stacked = cells().map(|lines| (stack(&lines, 't', 'l'), lines.len()));
            ("", stacked.collect(), widest(cells().flatten()))
        }
    };
    let words = column.title.split_inclusive([' ', ':']);
    let room = widest(words).min(room_for_text).max(width).max(4.0);
    let mut head = wrap(&column.title, room);
    head.extend((!symbol.is_empty()).then(|| format!("({symbol})")));
    let width = width.max(widest(&head));
    Typeset { alignment: if column.is_numeric { 'r' } else { 'l' }, head, cells, width }
}

/// The unit's symbol, the cells with their decimal points in line, and their width.
fn in_one_unit(
    unit: Unit,
    values: &[Option<f64>],
    texts: &[String],
) -> (&'static str, Vec<(String, usize)>, f64) {
    let positive = || values.iter().flatten().copied().filter(|&value| value > 0.0);
    let ends = positive().reduce(f64::min).zip(positive().reduce(f64::max));
    let (symbol, digits) = unit.suiting(ends.map_or(0.0, |(least, most)| (least * most).sqrt()));
    let numbers: Vec<Option<String>> = values.iter().map(|value| value.map(&digits)).collect();
    let fraction = |number: &String| number.find('.').map_or(0, |point| number.len() - point);
    let longest = numbers.iter().flatten().map(fraction).max().unwrap_or(0);
    let full_fraction = format!("{:0<longest$.longest$}", ".");

    let cell = |(number, text): (&Option<String>, &String)| match number {
        None => ((escape(text), 1), widths::width(text)),
        Some(number) => {
            let padding = &full_fraction[fraction(number)..];
            let phantom = if padding.is_empty() { "" } else { &format!("\\phantom{{{padding}}}") };
            let width = widths::width(number) + widths::width(padding);
            ((number.replace('-', "$-$") + phantom, 1), width)
        }
    };
    let (cells, widths): (_, Vec<f64>) = numbers.iter().zip(texts).map(cell).unzip();
    (symbol, cells, widths.into_iter().fold(0.0, f64::max))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(count: usize) -> impl Iterator<Item = String> {
        (0..count).map(|number| format!("solver{number}"))
    }

    #[test]
    fn a_column_has_one_unit_and_its_points_in_line() {
        let times = [Some(900.0), Some(25e3), None, Some(3e6)];
        let table = Table::default().text("solver", names(4)).quantities("time", Unit::Time, times);
        let source = &tabulars(&table, 28.0)[0].source;
        for part in
            [r"time\\{}(µs)", "& 0.900 ", r"25.0\phantom{00}", "& – ", r"3,000\phantom{.000}"]
        {
            assert!(source.contains(part), "{part} is not in {source}");
        }
    }

    #[test]
    fn a_wide_and_long_table_is_split_with_every_cell_beside_its_name() {
        let mut table = Table::default().text("solver", names(60));
        for column in 1..=6 {
            let counts = (0..60).map(|row| Some(f64::from(1_000_000 * column + row)));
            table = table.quantities("nodes", Unit::Count, counts);
        }
        let tabulars = tabulars(&table, 28.0);
        assert_eq!(tabulars.len(), 4);
        assert!(tabulars.iter().all(|tabular| tabular.lines <= MOST_LINES));
        assert!(tabulars[0].source.contains(r"solver0 & 1,000,000 & 2,000,000 & 3,000,000 \\"));
        assert!(tabulars[3].source.contains(r"solver59 & 4,000,059 & 5,000,059 & 6,000,059 \\"));
    }
}
