//! `label`: a corpus again, with each board's shortest length and the values of heuristics.

use crate::Registry;
use crate::arguments::input::{self, InputArguments};
use crate::arguments::limits::{DEFAULT_TIME_LIMIT, LimitArguments};
use crate::output::console::{self, printable};
use crate::output::endings::Endings;
use crate::process::exit::Exit;
use crate::process::{environment, signals};
use crate::solvers::{costs, method::Method};
use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use slidebench_core::{PrepareError, Puzzle, Solver};
use slidebench_harness::machine::Machine;
use slidebench_harness::{Attempt, Bench, Error, parallel};
use slidebench_instances::{Corpus, Instance};
use slidebench_results::Status;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in name, a file, a folder, a board, or - for stdin
    corpus: PathBuf,
    /// Add a column with the values of each of these heuristics
    #[arg(long, value_name = "H,H", value_delimiter = ',')]
    heuristic: Vec<String>,
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    limits: LimitArguments,
}

pub fn run(arguments: Arguments, registry: &Registry) -> Result<Exit> {
    let names = arguments.heuristic.iter().map(|name| name.trim());
    let guided: Vec<_> = names
        .map(|name| Ok((name, guided_by(name, &arguments, registry)?)))
        .collect::<Result<_>>()?;
    let mut corpus = input::load(&arguments.corpus, &arguments.input.options()?.keeping_columns())?;

    let (machine, cancellation) = (Machine::detect(), signals::cancellation());
    let limits = arguments.limits.limits(Some(DEFAULT_TIME_LIMIT), machine.default_memory_limit());
    let bench = Bench::new(limits, environment::tables(machine, &cancellation), cancellation);
    let labeller = Labeller { bench, jobs: arguments.limits.jobs(machine) };
    for (name, solver) in guided {
        let values = labeller.estimates(&*solver, corpus.instances());
        corpus.set_column(name, values.with_context(|| format!("--heuristic {name}"))?);
    }
    // The lengths found before Ctrl-C are written too, and the next `label` goes on from there.
    let exit = labeller.find_costs(&mut corpus);
    corpus.write_csv(io::stdout().lock()).context("cannot write the corpus")?;
    exit
}

/// A solver whose estimate of the start is the value of `heuristic`.
fn guided_by(
    heuristic: &str,
    arguments: &Arguments,
    registry: &Registry,
) -> Result<Arc<dyn Solver>> {
    registry.heuristic(heuristic).context("--heuristic")?;
    let solver = registry.solver(&format!("astar:{heuristic}"))?;
    let metric = arguments.input.metric();
    ensure!(solver.supports_metric(metric), "{heuristic} does not support the metric {metric}");
    Ok(solver)
}

struct Labeller {
    bench: Bench,
    jobs: usize,
}

impl Labeller {
    fn estimates(&self, solver: &dyn Solver, instances: &[Instance]) -> Result<Vec<String>> {
        let work = |index: usize| {
            let value = self.estimate(solver, instances[index].puzzle());
            value.with_context(|| format!("board {}", printable(&instances[index].id())))
        };
        let mut values = Vec::new();
        parallel::map_in_order(
            instances.len(),
            self.jobs,
            self.bench.cancellation(),
            work,
            |ready| {
                values.extend(ready.into_iter().map(|(_, value)| value));
                Ok(())
            },
        )?;
        Ok(values)
    }

    fn estimate(&self, solver: &dyn Solver, puzzle: &Puzzle) -> Result<String> {
        if !puzzle.is_solvable() {
            return Ok(String::new());
        }
        match solver.prepare(puzzle, self.bench.tables()) {
            Ok(search) => Ok(search.start_estimate().map_or_else(String::new, |it| it.to_string())),
            Err(PrepareError::Interrupted) => bail!(Error::Interrupted),
            Err(reason) => bail!(reason),
        }
    }

    fn find_costs(&self, corpus: &mut Corpus) -> Result<Exit> {
        let (method, mut endings) = (Method::automatic(self.jobs), Endings::default());
        let bar = ProgressBar::new(costs::unknown_in(corpus).len() as u64);
        let observe = |instance: &Instance, attempt: &Attempt, bound| {
            bar.inc(1);
            if attempt.status != Status::Solved {
                bar.suspend(|| endings.explain(attempt, bound, instance));
            }
        };
        let tell = |news| bar.suspend(|| console::note(news));
        let done = costs::find(corpus, &method, &self.bench, self.jobs, observe, tell);
        bar.finish_and_clear();
        done.map(|()| endings.exit())
    }
}
