//! `solve`: one line a board, in the order of the input.

use crate::Registry;
use crate::arguments::input::InputArguments;
use crate::arguments::limits::LimitArguments;
use crate::output::answer::AnswerArguments;
use crate::output::bounds::Bounds;
use crate::output::console;
use crate::process::exit::Exit;
use crate::process::{environment, signals};
use crate::solvers::automatic::Automatic;
use anyhow::{Context, Result};
use slidebench_core::Guarantee;
use slidebench_harness::machine::Machine;
use slidebench_harness::{Attempt, Bench, parallel};
use slidebench_instances::{Corpus, Instance};
use slidebench_results::Status;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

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

pub fn run(arguments: Arguments, registry: &Registry) -> Result<Exit> {
    let solver = arguments.solver.as_deref().map(|spec| registry.solver(spec)).transpose()?;
    let corpus = arguments.read_boards()?;
    let instances = corpus.instances();

    let machine = Machine::detect();
    let cancellation = signals::cancellation();
    let limits = arguments.limits.limits(None, machine.default_memory_limit());
    let bench =
        Bench::new(limits, environment::tables(machine, &cancellation), cancellation.clone());
    let has_threads = solver.as_ref().is_some_and(|solver| solver.threads() > 1);
    let jobs = if has_threads { 1 } else { arguments.limits.jobs(machine) };
    // Threads go across boards first, and within a board only if there are too few.
    let automatic = Automatic::new(registry, if instances.len() < jobs { jobs } else { 1 });
    let bounds = Bounds::default();
    let work = |index: usize| -> Result<(Attempt, u32)> {
        let (attempt, bound) = bounds.watch(index, |bound| match &solver {
            Some(solver) => {
                Ok(bench.attempt_within(&**solver, &instances[index], limits, Some(bound))?)
            }
            None => automatic.attempt(&bench, &instances[index], bound),
        });
        Ok((attempt?, bound))
    };

    let mut output = BufWriter::new(io::stdout().lock());
    let (mut exit, mut largest_unsolved) = (Exit::Done, None);
    parallel::map_in_order(instances.len(), jobs, &cancellation, work, |ready| {
        for (index, (attempt, bound)) in ready {
            let start = instances[index].puzzle().start();
            arguments
                .answer
                .print(start, &attempt, &mut output)
                .context("cannot write the answers")?;
            let ending = explain(&attempt, bound, &instances[index]);
            largest_unsolved =
                largest_unsolved.max((ending == Exit::Limit).then(|| start.shape().cells()));
            exit = worse(exit, ending);
        }
        bounds.show(instances);
        output.flush().context("cannot write the answers")
    })?;
    if solver.is_none_or(|solver| solver.guarantee() == Guarantee::Shortest) {
        largest_unsolved.into_iter().for_each(suggest_quicker_solver);
    }
    Ok(exit)
}

fn suggest_quicker_solver(cells: usize) {
    let spec =
        if cells <= 25 { "astar:linear-conflict:weight=3" } else { "greedy:linear-conflict" };
    console::note(format_args!("for a quick path that may not be the shortest, try -s {spec}"));
}

impl Arguments {
    fn read_boards(&self) -> Result<Corpus> {
        match &self.corpus {
            Some(source) => self.input.load_corpus(source),
            None if self.board.is_empty() || self.board == ["-"] => self.input.load_corpus("-"),
            None => self.input.read_board(&self.board.join(" ")),
        }
    }
}

/// Says on stderr why a board has no answer, and returns the exit that it calls for.
fn explain(attempt: &Attempt, bound: u32, instance: &Instance) -> Exit {
    let (exit, why) = match attempt.status {
        Status::Solved | Status::Unsolvable => return Exit::Done,
        Status::TimeLimit => (Exit::Limit, "reached --time-limit"),
        Status::MemoryLimit => (Exit::Limit, "reached --memory-limit"),
        Status::NodeLimit => (Exit::Limit, "reached --node-limit"),
        Status::GaveUp => (Exit::Limit, "the solver gave up"),
        Status::Unsupported => (Exit::BadInput, attempt.message.as_str()),
        Status::Wrong | Status::Error => (Exit::Failed, attempt.message.as_str()),
    };
    let known = if exit == Exit::Limit && bound > 0 {
        format!("; it needs at least {bound} moves")
    } else {
        String::new()
    };
    console::note(format_args!("board {}: {why}{known}", instance.id()));
    exit
}

fn worse(one: Exit, other: Exit) -> Exit {
    let worst_first = [Exit::Failed, Exit::BadInput, Exit::Limit];
    worst_first.into_iter().find(|exit| [one, other].contains(exit)).unwrap_or(Exit::Done)
}
