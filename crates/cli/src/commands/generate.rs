//! `generate`: writes a corpus of random boards.

use crate::arguments::input::goal_on;
use crate::process::environment;
use crate::process::exit::Exit;
use crate::solvers::{automatic::Automatic, depths};
use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use slidebench_core::{Cancellation, Limits, Shape};
use slidebench_harness::{Bench, machine::Machine};
use slidebench_instances::{Corpus, GenerateError, Generator, Quota};
use std::{collections::BTreeSet, io, ops::RangeInclusive, time::Duration};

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

pub fn run(arguments: Arguments) -> Result<Exit> {
    let goal = goal_on(arguments.size, &arguments.goal)?;
    let generator = Generator::new(goal, arguments.seed);
    let corpus = if arguments.depth.is_empty() {
        generator.uniform(arguments.count as usize)?
    } else {
        let depths = arguments.depth.iter().cloned().flatten().map(u32::from).collect();
        let quota = Quota { count: arguments.count as usize, is_at_most: arguments.at_most };
        at_depths(&generator, &depths, quota, arguments.time_limit)?
    };
    corpus.write_csv(io::stdout().lock()).context("cannot write the corpus")?;
    Ok(Exit::Done)
}

fn at_depths(
    generator: &Generator,
    depths: &BTreeSet<u32>,
    quota: Quota,
    time_limit: Duration,
) -> Result<Corpus> {
    let (machine, cancellation) = (Machine::detect(), Cancellation::default());
    let mut limits = Limits::default();
    limits.time = Some(time_limit);
    let bench = Bench::new(limits, environment::tables(machine, &cancellation), cancellation);
    let automatic = Automatic::new(machine.cores());
    let bar = ProgressBar::new(depths.len() as u64 * quota.count as u64);
    let corpus = depths::generate(generator, (depths, quota), &automatic, &bench, &|| bar.inc(1));
    bar.finish_and_clear();
    if let Err(error) = &corpus
        && let Some(GenerateError::TooFew { .. }) = error.downcast_ref()
    {
        bail!("{error}; add --at-most to take those that there are");
    }
    corpus.inspect(|corpus| depths::note_short_ones(corpus, depths, quota.count))
}
