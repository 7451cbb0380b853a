//! `generate`: writes a corpus of random boards.

use crate::Registry;
use crate::arguments::input::goal_on;
use crate::output::console;
use crate::process::environment;
use crate::process::exit::Exit;
use crate::solvers::automatic::Automatic;
use anyhow::{Context, Result};
use indicatif::ProgressBar;
use slidebench_core::{Cancellation, Limits, Puzzle, Shape};
use slidebench_harness::{Attempt, Bench, machine::Machine};
use slidebench_instances::{Corpus, Generator, Instance, Quota};
use slidebench_results::Status;
use std::collections::{BTreeMap, BTreeSet};
use std::{io, ops::RangeInclusive, sync::Arc, time::Duration};

#[derive(clap::Args)]
pub struct Arguments {
    /// Rows x columns, such as 4x4
    #[arg(long, value_name = "RxC")]
    size: Shape,
    /// How many boards; with --depth, how many at each depth
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The same seed gives the same boards, on every machine
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The length of the shortest path, a range with both its ends, or a list of those [default: any]
    #[arg(long, value_name = "D,A..B", value_delimiter = ',', value_parser = parse_depths)]
    depth: Vec<RangeInclusive<u16>>,
    /// Take fewer boards at a depth that has too few
    #[arg(long, requires = "depth")]
    at_most: bool,
    /// blank-last, blank-first, snail, a board, or a file that holds one
    #[arg(long, default_value = "blank-last")]
    goal: String,
    /// With --depth, the most time to spend on one board's shortest length
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = humantime::parse_duration)]
    time_limit: Duration,
}

fn parse_depths(text: &str) -> Result<RangeInclusive<u16>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.trim().parse(), last.trim_start_matches('=').trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        (Ok(_), Ok(_)) => Err("the smaller depth comes first".into()),
        _ => Err(format!(
            "write a depth up to {}, such as 20, a range, 10..30, or a list, 2,4,6",
            u16::MAX
        )),
    }
}

pub fn run(arguments: Arguments, registry: &Registry) -> Result<Exit> {
    let goal = goal_on(arguments.size, &arguments.goal)?;
    let generator = Generator::new(goal, arguments.seed);
    let corpus = if arguments.depth.is_empty() {
        generator.uniform(arguments.count as usize)?
    } else {
        let depths = arguments.depth.iter().cloned().flatten().map(u32::from).collect();
        let quota = Quota { count: arguments.count as usize, is_at_most: arguments.at_most };
        let corpus = at_depths(&generator, &depths, quota, arguments.time_limit, registry)?;
        note_short_depths(&corpus, &depths, quota.count);
        corpus
    };
    corpus.write_csv(io::stdout().lock()).context("cannot write the corpus")?;
    Ok(Exit::Done)
}

fn at_depths(
    generator: &Generator,
    depths: &BTreeSet<u32>,
    quota: Quota,
    time_limit: Duration,
    registry: &Registry,
) -> Result<Corpus> {
    let (machine, cancellation) = (Machine::detect(), Cancellation::default());
    let mut limits = Limits::default();
    limits.time = Some(time_limit);
    let bench = Bench::new(limits, environment::tables(machine, &cancellation), cancellation);
    let automatic = Automatic::new(registry, machine.cores());
    let mut distance = |puzzle: &Puzzle| {
        let attempt = automatic.attempt(
            &bench,
            &Instance::numbered(1, puzzle.clone(), None),
            &Arc::default(),
        );
        shortest_length(attempt.map_err(|error| error.to_string())?, time_limit)
    };
    let bar = ProgressBar::new(depths.len() as u64 * quota.count as u64);
    let corpus = generator.at_depths(depths, quota, &mut distance, &|| bar.inc(1));
    bar.finish_and_clear();
    Ok(corpus?)
}

fn note_short_depths(corpus: &Corpus, depths: &BTreeSet<u32>, count: usize) {
    let mut found: BTreeMap<_, usize> = depths.iter().map(|&depth| (depth, 0)).collect();
    for depth in corpus.instances().iter().filter_map(Instance::optimal_length) {
        *found.entry(depth).or_default() += 1;
    }
    let deepest = found.iter().rfind(|(_, boards)| **boards > 0).map_or(0, |(&depth, _)| depth);
    let short = found.range(..=deepest).filter(|(_, boards)| **boards < count);
    let mut short: Vec<_> =
        short.map(|(depth, boards)| format!("{boards} at depth {depth}")).collect();
    if depths.last() > Some(&deepest) {
        short.push(format!("none beyond depth {deepest}"));
    }
    if !short.is_empty() {
        console::note(format_args!("note: fewer than {count} boards: {}", short.join(", ")));
    }
}

fn shortest_length(attempt: Attempt, time_limit: Duration) -> Result<u32, String> {
    match (attempt.status, attempt.path) {
        (Status::Solved, Some(path)) => Ok(path.len() as u32),
        (Status::TimeLimit, _) => Err(format!(
            "a board's shortest length took more than {} to find; raise --time-limit",
            humantime::format_duration(time_limit)
        )),
        (status, _) => Err(format!("{status}: {}", attempt.message)),
    }
}
