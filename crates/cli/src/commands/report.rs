//! `report`: tables and charts from stored results.

use crate::output::protection::spare_results;
use crate::output::{console, file};
use crate::process::exit::Exit;
use anyhow::{Context, bail};
use slidebench_report::{Clock, Mean, Presentation, Report, Results};
use std::env;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// CSV files that `run` wrote, folders of them, or - for stdin
    #[arg(required = true)]
    results: Vec<PathBuf>,
    /// Write the report here [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The kind of document [default: by the extension of FILE, or text on stdout]
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    /// Also write each chart as an SVG file in this folder; Markdown links to them
    #[arg(long, value_name = "DIR")]
    charts: Option<PathBuf>,
    /// Also write each table and chart as LaTeX to \input, in this folder
    #[arg(long, value_name = "DIR")]
    fragments: Option<PathBuf>,
    /// The solver that the others are measured against [default: the first]
    #[arg(long, value_name = "SPEC")]
    baseline: Option<String>,
    /// The title of the document
    #[arg(long, value_name = "T")]
    title: Option<String>,
    /// Show a solver under another name; may be given many times
    #[arg(long = "name", value_name = "SPEC=LABEL")]
    names: Vec<String>,
    /// How time, memory and nodes are averaged over boards
    #[arg(long, value_name = "M", default_value = "geometric")]
    mean: MeanName,
    /// Which time is shown
    #[arg(long, value_name = "CLOCK", default_value = "wall")]
    time: ClockName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MeanName {
    /// Every board weighs the same
    Geometric,
    /// The hardest boards weigh most, as in a total
    Arithmetic,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ClockName {
    /// The time that passed
    Wall,
    /// The processor's time, over all threads
    Cpu,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The summary that `run` prints (.txt)
    Text,
    /// One page that works offline (.html)
    Html,
    /// For GitHub and a job summary (.md)
    Markdown,
    /// A whole document, with booktabs and pgfplots (.tex)
    Latex,
    /// The input of github-action-benchmark (.json)
    GithubBenchmark,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let output = arguments.output.as_deref().filter(|&path| path != Path::new("-"));
    let format = match (arguments.format, output) {
        (Some(format), _) => format,
        (None, Some(path)) => format_of(path)?,
        (None, None) => Format::Text,
    };
    let mut results = Results::read_by_build(&arguments.results)?;
    results.warnings().iter().for_each(console::warn);
    output.map_or(Ok(()), |path| spare_results(path, "report"))?;
    results.present(&arguments.presentation())?;

    let report = Report::new(&results, arguments.baseline.as_deref())?;
    let charts = arguments.charts.as_deref();
    if let Some(folder) = charts {
        export(folder, report.charts().map(|chart| (chart.file_name(), chart.svg())))?;
    }
    if let Some(folder) = &arguments.fragments {
        export(folder, report.fragments().iter().map(|part| (part.file_name(), part.latex())))?;
    }
    let document = match format {
        Format::Text => results.summary(),
        Format::Html => report.html(),
        Format::Markdown => {
            report.markdown(charts.map(|folder| link_to(folder, output)).transpose()?.as_deref())
        }
        Format::Latex => report.latex(),
        Format::GithubBenchmark => results.github_benchmark(),
    };
    match output {
        Some(path) => file::write(path, |file| file.write_all(document.as_bytes()))?,
        None => io::stdout().write_all(document.as_bytes()).context("cannot write the report")?,
    }
    Ok(Exit::Done)
}

impl Arguments {
    fn presentation(&self) -> Presentation {
        let mean = match self.mean {
            MeanName::Geometric => Mean::Geometric,
            MeanName::Arithmetic => Mean::Arithmetic,
        };
        let clock = match self.time {
            ClockName::Wall => Clock::Wall,
            ClockName::Cpu => Clock::Cpu,
        };
        Presentation { title: self.title.clone(), names: self.names.clone(), mean, clock }
    }
}

fn format_of(path: &Path) -> anyhow::Result<Format> {
    Ok(match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "txt" => Format::Text,
        "html" | "htm" => Format::Html,
        "md" | "markdown" => Format::Markdown,
        "tex" => Format::Latex,
        "json" => Format::GithubBenchmark,
        _ => bail!(
            "the name {} does not tell the format: end it in .html, .md, .tex, .txt or .json, or \
             pass --format",
            path.display()
        ),
    })
}

/// Writes each name's text into `folder`.
fn export<'a>(
    folder: &Path,
    mut files: impl Iterator<Item = (&'a str, &'a str)>,
) -> anyhow::Result<()> {
    file::make_folder(folder)?;
    files.try_for_each(|(name, text)| {
        let path = folder.join(name);
        spare_results(&path, "report")?;
        file::write(&path, |file| file.write_all(text.as_bytes()))
    })
}

/// The way from the document's folder to `folder`.
fn link_to(folder: &Path, document: Option<&Path>) -> anyhow::Result<PathBuf> {
    let home = match document {
        Some(document) => path::absolute(document)?.with_file_name(""),
        None => env::current_dir()?,
    };
    let resolve = |path: &Path| {
        path.canonicalize().with_context(|| format!("cannot find {}", path.display()))
    };
    Ok(pathdiff::diff_paths(resolve(folder)?, resolve(&home)?).unwrap_or_else(|| folder.into()))
}
