//! `generate`: writes a corpus of random boards.

use crate::Registry;
use crate::arguments::input::goal_on;
use crate::process::environment;
use crate::process::exit::Exit;
use crate::solvers::automatic::Automatic;
use anyhow::{Context, Result};
use indicatif::ProgressBar;
use slidebench_core::{Cancellation, Limits, Puzzle, Shape};
use slidebench_harness::{Attempt, Bench, machine::Machine};
use slidebench_instances::{Corpus, Generator, Instance};
use slidebench_results::Status;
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
    /// The length of the shortest path, or a range with both its ends [default: any]
    #[arg(long, value_name = "D or A..B", value_parser = parse_depths)]
    depth: Option<RangeInclusive<u16>>,
    /// blank-last, blank-first, snail or a board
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
        _ => Err(format!("write a depth up to {}, such as 20, or a range, 10..30", u16::MAX)),
    }
}

pub fn run(arguments: Arguments, registry: &Registry) -> Result<Exit> {
    let goal = goal_on(arguments.size, &arguments.goal)?;
    let generator = Generator::new(goal, arguments.seed);
    let corpus = match arguments.depth.clone() {
        Some(depths) => at_depths(&generator, depths, &arguments, registry)?,
        None => generator.uniform(arguments.count as usize)?,
    };
    corpus.write_csv(io::stdout().lock()).context("cannot write the corpus")?;
    Ok(Exit::Done)
}

fn at_depths(
    generator: &Generator,
    depths: RangeInclusive<u16>,
    arguments: &Arguments,
    registry: &Registry,
) -> Result<Corpus> {
    let (machine, cancellation) = (Machine::detect(), Cancellation::default());
    let mut limits = Limits::default();
    limits.time = Some(arguments.time_limit);
    let bench = Bench::new(limits, environment::tables(machine, &cancellation), cancellation);
    let automatic = Automatic::new(registry, machine.cores());
    let mut distance = |puzzle: &Puzzle| {
        let attempt = automatic.attempt(
            &bench,
            &Instance::numbered(1, puzzle.clone(), None),
            &Arc::default(),
        );
        shortest_length(attempt.map_err(|error| error.to_string())?, arguments.time_limit)
    };
    let bar = ProgressBar::new(depths.len() as u64 * u64::from(arguments.count));
    let corpus =
        generator.at_depths(depths, arguments.count as usize, &mut distance, &|| bar.inc(1));
    bar.finish_and_clear();
    Ok(corpus?)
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
