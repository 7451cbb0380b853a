//! `trace`: each expansion of some searches of one board, as a CSV or as a page that plays them.

use crate::Registry;
use crate::arguments::input::{InputArguments, only_board};
use crate::output::console::{self, printable};
use crate::output::{file, page, protection};
use crate::process::exit::Exit;
use crate::process::{environment, signals};
use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use slidebench_core::{Metric, PrepareError, Puzzle, Solver, Stop};
use slidebench_harness::{Error, machine::Machine};
use slidebench_results::is_stream;
use slidebench_trace::{DEFAULT_STEPS, MOST_STEPS, Page, Trace, TraceError, write_csv};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// A board, such as "1 2 3/4 5 6/7 0 8", a file that holds one, or - for stdin
    #[arg(required = true)]
    board: Vec<String>,
    /// The solvers [default: bfs,astar,idastar; under a metric, ucs in place of bfs]
    #[arg(short, long, alias = "solver", value_name = "SPEC,SPEC")]
    solvers: Vec<String>,
    /// FILE.csv, or FILE.html for a page that plays the searches [default: a CSV on stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Cut each search after so many expansions, at most 200000
    #[arg(long, value_name = "N", default_value_t = DEFAULT_STEPS)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MOST_STEPS)))]
    steps: u32,
    /// Known only so that it can be refused with a reason.
    #[arg(long, alias = "programs", hide = true)]
    program: Vec<String>,
    #[command(flatten)]
    input: InputArguments,
}

pub fn run(arguments: &Arguments, registry: &Registry) -> Result<Exit> {
    ensure!(
        arguments.program.is_empty(),
        "an outside program cannot be watched: it shows its answer, and not its search"
    );
    let solvers = arguments.solvers(registry)?;
    let output = arguments.output.as_deref().filter(|&path| path != "-");
    let board = arguments.board.join(" ");
    if let Some(path) = output {
        check_output(path, &arguments.input.files_with(board.as_ref()))?;
    }
    let instance = only_board(arguments.input.read_board(&board)?, "trace")?;
    let traces = record(&solvers, instance.puzzle(), arguments.steps)?;
    write(&traces, output)?;
    for trace in &traces {
        console::note(printable(&format!("{}: {}", trace.solver, ending(trace))));
    }
    let has_failed = traces.iter().any(|trace| matches!(trace.result, Err(Stop::Failed(_))));
    Ok(if has_failed { Exit::Failed } else { Exit::Done })
}

impl Arguments {
    /// Each solver once, so that its name tells its rows from the others.
    fn solvers(&self, registry: &Registry) -> Result<Vec<Arc<dyn Solver>>> {
        let is_unit = self.input.metric() == Metric::Unit;
        let default = if is_unit { "bfs,astar,idastar" } else { "ucs,astar,idastar" };
        let lists = self.solvers.iter().map(String::as_str);
        let mut solvers: Vec<Arc<dyn Solver>> = Vec::new();
        for list in lists.chain(self.solvers.is_empty().then_some(default)) {
            for solver in registry.solvers(list)? {
                if solvers.iter().all(|earlier| earlier.name() != solver.name()) {
                    solvers.push(solver);
                }
            }
        }
        Ok(solvers)
    }
}

/// Refuses, before any search, a file that could not or must not be written.
fn check_output(path: &Path, inputs: &[PathBuf]) -> Result<()> {
    if page::is_page(path) {
        return page::check(path, inputs);
    }
    protection::spare_inputs(path, inputs)?;
    protection::spare_all_but_traces(path)?;
    let is_csv = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
    ensure!(
        is_csv || is_stream(path),
        "-o {}: a trace's name ends in .csv, or in .html for a page",
        path.display()
    );
    file::check_writable(path)
}

fn record(solvers: &[Arc<dyn Solver>], puzzle: &Puzzle, steps: u32) -> Result<Vec<Trace>> {
    let cancellation = signals::cancellation();
    let tables = environment::tables(Machine::detect(), &cancellation);
    let record = |solver: &Arc<dyn Solver>| match Trace::record(
        &**solver,
        puzzle,
        steps,
        (&tables, &cancellation),
    ) {
        Err(TraceError::Unprepared(PrepareError::Interrupted)) => bail!(Error::Interrupted),
        trace => Ok(trace?),
    };
    solvers.iter().map(record).collect()
}

fn write(traces: &[Trace], output: Option<&Path>) -> Result<()> {
    match output {
        None => write_csv(traces, io::stdout().lock()).context("cannot write the trace"),
        Some(path) if page::is_page(path) => {
            let mut searches = Page::default();
            traces.iter().for_each(|trace| searches.add_trace(trace));
            file::write(path, |file| searches.write(file))
        }
        Some(path) => file::write(path, |file| write_csv(traces, file)),
    }
}

fn ending(trace: &Trace) -> String {
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let steps = counted(trace.steps.len(), "step");
    let advice = if trace.steps.len() < MOST_STEPS as usize { "; --steps allows more" } else { "" };
    match &trace.result {
        Ok(path) if trace.is_cut => {
            format!("cut at {steps}, with a path of {} so far{advice}", counted(path.len(), "move"))
        }
        Ok(path) => format!("{steps}, and a path of {}", counted(path.len(), "move")),
        Err(Stop::Unsolvable) => "the board is unsolvable, so there is no search".into(),
        Err(_) if trace.is_cut => format!("cut at {steps}, before the search ended{advice}"),
        Err(stop) => format!("after {steps}, {stop}"),
    }
}
