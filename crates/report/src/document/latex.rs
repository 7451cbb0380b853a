//! A whole LaTeX document, with booktabs tables. LaTeX cannot include SVG, so it has no charts.

use super::{Block, Column, Table};
use crate::words::printable;

const PREAMBLE: &str = include_str!("../../templates/preamble.tex");

pub fn render(title: &str, blocks: &[Block]) -> String {
    let mut parts = vec![format!("{PREAMBLE}{{\\LARGE\\bfseries {}}}", escape(title))];
    for (index, block) in blocks.iter().enumerate() {
        let is_caption = matches!(blocks.get(index + 1), Some(Block::Table(_)));
        match block {
            Block::Heading(text) => parts.push(format!("\\section*{{{}}}", escape(text))),
            Block::Subheading(text) | Block::Fold(text) => {
                parts.push(format!("\\subsection*{{{}}}", escape(text)))
            }
            Block::Paragraph(text) if is_caption => parts.push(escape(text) + "\\par\\nopagebreak"),
            Block::Paragraph(text) => parts.push(escape(text)),
            Block::Table(table) => {
                parts.push(escape(&table.caption));
                parts.extend(tabulars(table));
            }
            Block::Commands(lines) => parts.extend(lines.iter().map(|line| escape(line))),
            Block::Charts(_) => {}
        }
    }
    parts.join("\n\n") + "\n\n\\end{document}\n"
}

/// A tabular cannot break across pages, so a long table becomes several.
fn tabulars(table: &Table) -> Vec<String> {
    let line = |cells: Vec<String>| format!("{} \\\\\n", cells.join(" & "));
    let header = line(table.columns.iter().map(|column| escape(&column.title)).collect());
    let rows: Vec<String> =
        table.rows().map(|row| line(row.map(|(_, cell)| escape(cell)).collect())).collect();

    let layout: String = table.columns.iter().map(column_type).collect();
    let (begin, end, rows_on_a_page) = if table.columns.iter().any(Column::is_wordy) {
        ("{\\small\\begin{tabularx}{\\linewidth}", "\\end{tabularx}}", 15)
    } else {
        ("\\fitwidth{\\begin{tabular}", "\\end{tabular}}", 45)
    };
    let tabular = |rows: &[String]| {
        let body = rows.concat();
        let rules = format!("\\toprule\n{header}\\midrule\n{body}\\bottomrule");
        format!("{begin}{{{layout}}}\n{rules}\n{end}\\medskip")
    };
    rows.chunks(rows_on_a_page).map(tabular).collect()
}

fn column_type(column: &Column) -> &'static str {
    match column {
        Column { is_numeric: true, .. } => "r",
        _ if column.is_wordy() => ">{\\raggedright\\arraybackslash}X",
        _ => "l",
    }
}

fn escape(text: &str) -> String {
    /// A path or a hash has no spaces, so it may break after this many characters.
    const LONGEST_WORD: usize = 24;
    let mut escaped = String::new();
    let (mut previous, mut word_length) = (' ', 0);
    for letter in printable(text).chars() {
        word_length = if letter == ' ' { 0 } else { word_length + 1 };
        if word_length > LONGEST_WORD {
            escaped += "\\allowbreak{}";
            word_length = LONGEST_WORD / 2;
        } else if letter == previous && matches!(letter, '-' | ',') {
            // Not a dash or a low quotation mark.
            escaped += "\\kern0pt";
        }
        escaped += &symbol(letter);
        previous = letter;
    }
    // After a line end, these would be read as its options.
    if escaped.starts_with(['[', '*', '(', ' ']) { format!("{{}}{escaped}") } else { escaped }
}

fn symbol(letter: char) -> String {
    let name = match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => return format!("\\{letter}"),
        '\\' => "backslash",
        '^' => "asciicircum",
        '~' => "asciitilde",
        '`' => "asciigrave",
        '\'' => "quotesingle",
        '"' => "quotedbl",
        '<' => "less",
        '>' => "greater",
        '|' => "bar",
        ..='ÿ' | '–' | '…' => return letter.into(),
        _ => return format!("\\unicode{{{:04X}}}{{{letter}}}", u32::from(letter)),
    };
    format!("\\text{name}{{}}")
}
