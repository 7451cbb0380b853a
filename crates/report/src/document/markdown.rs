//! GitHub's Markdown.

use super::{Block, Chart, Table};
use crate::words::printable;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::path::Path;

const NOT_IN_LINKS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// Charts are linked in `chart_folder`, or left out without one.
pub fn render(blocks: &[Block], chart_folder: Option<&Path>) -> String {
    let mut parts = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let heads_charts = matches!(blocks.get(index + 1), Some(Block::Charts(_)));
        match block {
            Block::Subheading(_) if heads_charts && chart_folder.is_none() => {}
            Block::Heading(text) => parts.push(format!("## {}", escape(text))),
            Block::Subheading(text) => parts.push(format!("### {}", escape(text))),
            Block::Fold(text) => parts.push(format!("#### {}", escape(text))),
            Block::Paragraph(text) => parts.push(escape(text)),
            Block::Table(source) => {
                parts.extend(Some(escape(&source.caption)).filter(|text| !text.is_empty()));
                parts.push(table(source));
            }
            Block::Commands(lines) => parts.push(commands(lines)),
            Block::Charts(charts) => {
                let Some(folder) = chart_folder else { continue };
                parts.extend(charts.iter().map(|chart| image(chart, folder)));
            }
        }
    }
    parts.join("\n\n") + "\n"
}

fn table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let titles = table.columns.iter().map(|column| escape(&column.title));
    let rules = table.columns.iter().map(|column| if column.is_numeric { "--:" } else { ":--" });
    let mut lines = vec![line(titles.collect()), line(rules.map(String::from).collect())];
    lines.extend(table.rows().map(|row| line(row.map(|(_, cell)| escape(cell)).collect())));
    lines.join("\n")
}

/// An indented block has no fence that its text could close.
fn commands(lines: &[String]) -> String {
    lines.iter().map(|line| format!("    {}", printable(line))).collect::<Vec<_>>().join("\n")
}

fn image(chart: &Chart, folder: &Path) -> String {
    let encode = |part: &std::ffi::OsStr| {
        utf8_percent_encode(&part.to_string_lossy(), NOT_IN_LINKS).to_string()
    };
    let link: Vec<String> = folder.join(chart.file_name()).iter().map(encode).collect();
    let (title, caption) = (escape(&chart.title), escape(&chart.caption));
    format!("**{title}.** {caption}\n\n![{title}]({})", link.join("/"))
}

pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in printable(text).trim().chars() {
        match letter {
            // GitHub finds mentions and references after unescaping; a word joiner hides them.
            '@' | '#' => escaped += &format!("\\{letter}&#8288;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' => {
                escaped.extend(['\\', letter]);
            }
            _ => escaped.push(letter),
        }
    }
    escaped
}
