//! One HTML file, with no script and nothing fetched.

use super::{Block, Column, Table};
use askama::Template;
use rustc_hash::FxHashMap;

/// The bytes of SVG that a page may hold, which keeps it under 5 MB with many corpora.
const CHART_BUDGET: usize = 3_500_000;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    title: &'a str,
    sections: Vec<Section<'a>>,
}

/// A heading, and all up to the next one.
#[derive(Default)]
struct Section<'a> {
    title: Option<&'a str>,
    items: Vec<Item<'a>>,
    /// The id of each fold, by its title. A cell that reads the same links to it.
    folds: FxHashMap<&'a str, usize>,
}

struct Item<'a> {
    block: &'a Block,
    id: usize,
    /// Whether a fold is open before this block, and whether one is after it.
    folded: (bool, bool),
    /// Whether its charts are within the budget.
    has_room: bool,
}

pub fn render(title: &str, blocks: &[Block]) -> String {
    let (mut sections, mut section) = (Vec::new(), Section::default());
    let mut chart_bytes = 0;
    for (id, block) in blocks.iter().enumerate() {
        let was_folded = section.ends_folded();
        let is_folded = match block {
            Block::Heading(text) => {
                let next = Section { title: Some(text), ..Section::default() };
                sections.push(std::mem::replace(&mut section, next));
                continue;
            }
            Block::Fold(text) => {
                section.folds.entry(text).or_insert(id);
                true
            }
            Block::Charts(charts) => {
                chart_bytes += charts.iter().map(|chart| chart.svg().len()).sum::<usize>();
                false
            }
            Block::Subheading(_) => false,
            _ => was_folded,
        };
        let has_room = chart_bytes <= CHART_BUDGET;
        section.items.push(Item { block, id, folded: (was_folded, is_folded), has_room });
    }
    sections.push(section);
    Page { title, sections }.to_string() + "\n"
}

impl Section<'_> {
    fn ends_folded(&self) -> bool {
        self.items.last().is_some_and(|item| item.folded.1)
    }

    fn link(&self, column: &Column, cell: &str) -> Option<usize> {
        self.folds.get(cell).copied().filter(|_| !column.is_numeric)
    }
}

impl Page<'_> {
    fn has_secondary(table: &Table) -> bool {
        table.columns.iter().any(|column| column.is_secondary)
    }

    /// Each column's attribute `class`, with a space before it, or nothing.
    fn classes(table: &Table) -> Vec<String> {
        let attribute = |column: &Column| {
            let all = [
                (!column.is_numeric, "text"),
                (column.is_wordy(), "wordy"),
                (column.is_secondary, "secondary"),
            ];
            let names: Vec<&str> =
                all.into_iter().filter_map(|(is, name)| is.then_some(name)).collect();
            if names.is_empty() { String::new() } else { format!(" class=\"{}\"", names.join(" ")) }
        };
        table.columns.iter().map(attribute).collect()
    }
}
