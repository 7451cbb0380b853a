//! `solve`: one line a board, in the order of the input.

use crate::Registry;
use crate::arguments::feed::Feed;
use crate::arguments::input::{self, InputArguments, STDIN};
use crate::arguments::limits::LimitArguments;
use crate::output::answer::AnswerArguments;
use crate::output::bounds::Bounds;
use crate::output::endings::Endings;
use crate::process::exit::Exit;
use crate::process::{environment, signals};
use crate::solvers::automatic::Automatic;
use anyhow::{Context, Result};
use slidebench_core::{Cancellation, Guarantee, Solver};
use slidebench_harness::machine::Machine;
use slidebench_harness::{Attempt, Bench, parallel};
use slidebench_instances::{Corpus, Instance};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// A board, such as "1 2 3/4 5 6/7 0 8" [default: the boards on stdin]
    #[arg(conflicts_with = "corpus")]
    board: Vec<String>,
    /// A built-in name, a file, a folder, or - for stdin
    #[arg(short = 'i', long = "input", value_name = "CORPUS")]
    corpus: Option<PathBuf>,
    /// The solver, such as astar:linear-conflict [default: a shortest path, the fastest way]
    #[arg(short, long, value_name = "SPEC")]
    solver: Option<String>,
    #[command(flatten)]
    answer: AnswerArguments,
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    limits: LimitArguments,
}

enum Boards {
    AtOnce(Corpus),
    AsTheyCome(Feed),
}

pub fn run(arguments: Arguments, registry: &Registry) -> Result<Exit> {
    let solver = arguments.solver.as_deref().map(|spec| registry.solver(spec)).transpose()?;
    arguments.answer.check()?;
    let boards = arguments.read_boards()?;
    let mut session = Session::new(&arguments, solver, registry);
    match boards {
        Boards::AtOnce(corpus) => session.answer(corpus.name(), corpus.instances())?,
        Boards::AsTheyCome(mut feed) => {
            while let Some(instances) = feed.next(&session.cancellation)? {
                session.answer(STDIN, instances)?;
            }
        }
    }
    if session.solver.is_none_or(|solver| solver.guarantee() == Guarantee::Shortest) {
        session.endings.suggest_quicker_solver();
    }
    Ok(session.endings.exit())
}

impl Arguments {
    fn read_boards(&self) -> Result<Boards> {
        let corpus = match &self.corpus {
            Some(source) if source != "-" => self.input.load_corpus(source)?,
            None if !self.board.is_empty() && self.board != ["-"] => {
                self.input.read_board(&self.board.join(" "))?
            }
            _ => {
                let options = self.input.options()?;
                match Feed::of_stdin(options.clone())? {
                    Some(feed) => return Ok(Boards::AsTheyCome(feed)),
                    None => input::load("-".as_ref(), &options)?,
                }
            }
        };
        Ok(Boards::AtOnce(corpus))
    }
}

/// What lasts from one batch of boards to the next.
struct Session<'a> {
    format: &'a AnswerArguments,
    solver: Option<Arc<dyn Solver>>,
    /// Threads go across boards first, and within a board only if there are too few.
    for_many: Automatic<'a>,
    for_few: Automatic<'a>,
    jobs: usize,
    bench: Bench,
    cancellation: Cancellation,
    answered: usize,
    endings: Endings,
}

impl<'a> Session<'a> {
    fn new(
        arguments: &'a Arguments,
        solver: Option<Arc<dyn Solver>>,
        registry: &'a Registry,
    ) -> Self {
        let (machine, cancellation) = (Machine::detect(), signals::cancellation());
        let limits = arguments.limits.limits(None, machine.default_memory_limit());
        let tables = environment::tables(machine, &cancellation);
        let has_threads = solver.as_ref().is_some_and(|solver| solver.threads() > 1);
        let jobs = if has_threads { 1 } else { arguments.limits.jobs(machine) };
        Self {
            format: &arguments.answer,
            solver,
            for_many: Automatic::new(registry, 1),
            for_few: Automatic::new(registry, jobs),
            jobs,
            bench: Bench::new(limits, tables, cancellation.clone()),
            cancellation,
            answered: 0,
            endings: Endings::default(),
        }
    }

    fn answer(&mut self, corpus: &str, instances: &[Instance]) -> Result<()> {
        let Self { solver, bench, jobs, .. } = self;
        let automatic = if instances.len() < *jobs { &self.for_few } else { &self.for_many };
        let bounds = Bounds::default();
        let work = |index: usize| -> Result<(Attempt, u32)> {
            let (instance, limits) = (&instances[index], bench.limits());
            let (attempt, bound) = bounds.watch(index, |bound| match solver.as_deref() {
                Some(solver) => Ok(bench.attempt_within(solver, instance, limits, Some(bound))?),
                None => automatic.attempt(bench, instance, bound),
            });
            Ok((attempt?, bound))
        };
        let mut output = BufWriter::new(io::stdout().lock());
        parallel::map_in_order(instances.len(), *jobs, &self.cancellation, work, |ready| {
            for (index, (attempt, bound)) in ready {
                self.answered += 1;
                self.format
                    .print(&attempt, &instances[index], (corpus, self.answered), &mut output)
                    .context("cannot write the answers")?;
                self.endings.explain(&attempt, bound, &instances[index]);
            }
            bounds.show(instances);
            output.flush().context("cannot write the answers")
        })
    }
}
