//! LaTeX: a whole document, or a file for each table and figure, to `\input` in a paper.

mod escape;
mod tabular;

pub use escape::stack;

use super::block::{Block, Chart};
use super::file_names::FileNames;
use super::table::Table;
use escape::escape;
use tabular::{MOST_LINES, Tabular, tabulars};

const PREAMBLE: &str = include_str!("../../../templates/preamble.tex");
const DEFINITIONS: &str = include_str!("../../../templates/definitions.tex");

/// The width of the document's text, and of a narrow column of a paper, in ems of a table's font.
const PAGE: f64 = 65.0;
const COLUMN: f64 = 31.5;

/// A table or a figure for a paper.
pub struct Fragment {
    file_name: String,
    latex: String,
}

impl Fragment {
    /// A name such as `eight-cactus.tex`, which is safe on any system and unique in its report.
    pub fn file_name(&self) -> &str {
        &self.file_name
    }

    /// The contents of the file.
    pub fn latex(&self) -> &str {
        &self.latex
    }
}

/// Nothing in it floats, so that each table and figure stays under its heading.
pub fn render(title: &str, blocks: &[Block]) -> String {
    let mut parts =
        vec![format!("{PREAMBLE}{DEFINITIONS}\n{{\\LARGE\\bfseries {}}}", escape(title))];
    for (index, block) in blocks.iter().enumerate() {
        let is_caption = matches!(blocks.get(index + 1), Some(Block::Table(_)));
        match block {
            Block::Heading(text) => parts.push(format!("\\section*{{{}}}", escape(text))),
            Block::Subheading(text) | Block::Fold(text) => {
                parts.push(format!("\\subsection*{{{}}}", escape(text)))
            }
            Block::Paragraph(text) if is_caption => parts.push(escape(text) + "\\par\\nopagebreak"),
            Block::Paragraph(text) => parts.push(escape(text)),
            Block::Table(table) => parts.extend(table_in_place(table)),
            Block::Commands(lines) => parts.extend(lines.iter().map(|line| escape(line))),
            Block::Charts(charts) => parts.extend(charts.chunks(2).map(figures_in_place)),
        }
    }
    parts.join("\n\n") + "\n\n\\end{document}\n"
}

fn table_in_place(table: &Table) -> impl Iterator<Item = String> {
    let mut caption = (!table.caption.is_empty())
        .then(|| format!("\\captionof{{table}}[]{{{}}}\n", escape(&table.caption)));
    tabulars(table, PAGE).into_iter().map(move |tabular| {
        let contents = caption.take().unwrap_or_default() + &fitted(&tabular.source);
        format!("\\begin{{minipage}}{{\\linewidth}}\n{contents}\\end{{minipage}}\\medskip")
    })
}

fn figures_in_place(charts: &[Chart]) -> String {
    let figure = |chart: &Chart| {
        format!(
            "\\begin{{minipage}}[t]{{0.48\\linewidth}}\\vspace{{0pt}}\n{}\
             \\captionof{{figure}}[]{{{}}}\n\\end{{minipage}}",
            fitted(&chart.pgfplots),
            escape(&chart.full_caption())
        )
    };
    charts.iter().map(figure).collect::<Vec<_>>().join("\\hfill\n") + "\\bigskip"
}

/// Each chart, and each table that has a name.
pub fn fragments(blocks: &[Block]) -> Vec<Fragment> {
    let mut names = FileNames::default();
    let mut fragments = Vec::new();
    // Charts go first, and so keep the names of their SVG files.
    for chart in blocks.iter().flat_map(Block::charts) {
        let name = names.unused(chart.file_name.trim_end_matches(".svg"));
        let caption = caption("fig", &name, &chart.full_caption());
        fragments.push(fragment(&name, &float("figure", "", &fitted(&chart.pgfplots), &caption)));
    }
    for block in blocks {
        if let Block::Table(table) = block
            && !table.name.is_empty()
        {
            let name = names.unused(&table.name);
            fragments.push(fragment(&name, &table_floats(table, &name)));
        }
    }
    fragments
}

/// As many tabulars to a float as a column holds.
fn table_floats(table: &Table, name: &str) -> String {
    let mut floats: Vec<Tabular> = Vec::new();
    for Tabular { source, lines } in tabulars(table, COLUMN) {
        match floats.last_mut() {
            Some(last) if last.lines + lines <= MOST_LINES => {
                last.source += &format!("\\medskip\n{}", fitted(&source));
                last.lines += lines;
            }
            _ => floats.push(Tabular { source: fitted(&source), lines }),
        }
    }
    let write = |(index, contents): (usize, &Tabular)| {
        let caption = match index {
            0 => caption("tab", name, &table.caption),
            _ => r"\addtocounter{table}{-1}\caption[]{Continued.}".into(),
        };
        float("table", &(caption + r"\smallskip"), &contents.source, "")
    };
    floats.iter().enumerate().map(write).collect()
}

/// The short caption goes to a list of figures, where our definitions are not known.
fn caption(kind: &str, name: &str, text: &str) -> String {
    format!("\\caption[{name}]{{{}}}\\label{{{kind}:{name}}}", escape(text))
}

fn float(environment: &str, above: &str, contents: &str, below: &str) -> String {
    format!(
        "\\ifslidebenchfloat\\begin{{{environment}}}[tbp]{above}\\fi\n\
         {contents}\\ifslidebenchfloat{below}\\end{{{environment}}}\\fi\n"
    )
}

fn fitted(contents: &str) -> String {
    format!("\\slidebenchfit{{%\n{contents}}}\n")
}

fn fragment(name: &str, floats: &str) -> Fragment {
    let latex = format!(
        "% Made by slidebench. It needs \\usepackage{{booktabs,pgfplots}}.\n\
         \\begingroup\n{DEFINITIONS}{floats}\\endgroup\n"
    );
    Fragment { file_name: format!("{name}.tex"), latex }
}
