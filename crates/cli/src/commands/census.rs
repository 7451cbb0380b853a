//! `census`: how many boards lie at each distance from the goal.

use crate::arguments::input::goal_on;
use crate::process::exit::Exit;
use anyhow::{Context, Result, bail, ensure};
use bytesize::ByteSize;
use slidebench_core::{Board, Budget, Cancellation, Limits, Shape};
use slidebench_harness::{machine::Machine, parallel};
use std::io::{self, Write};

/// With 14 cells, one layer has billions of boards.
const MOST_CELLS_IN_FULL: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    /// Rows x columns, such as 3x4
    #[arg(long, value_name = "RxC")]
    size: Shape,
    /// The last depth to count; needed above 12 cells [default: all]
    #[arg(long, value_name = "D")]
    max_depth: Option<usize>,
    /// blank-last, blank-first, snail, a board, or a file that holds one; only its blank's cell
    /// matters
    #[arg(long, default_value = "blank-last")]
    goal: String,
}

pub fn run(&Arguments { size, max_depth, ref goal }: &Arguments) -> Result<Exit> {
    let goal = goal_on(size, goal)?;
    ensure!(
        max_depth.is_some() || size.cells() <= MOST_CELLS_IN_FULL || size.is_line(),
        "the {size} puzzle has too many boards to count them all; give --max-depth"
    );
    let machine = Machine::detect();
    parallel::pool(machine.cores())?.install(|| write_census(&goal, max_depth, machine))?;
    Ok(Exit::Done)
}

fn write_census(goal: &Board, max_depth: Option<usize>, machine: Machine) -> Result<()> {
    let mut limits = Limits::default();
    limits.memory = machine.memory().map(|bytes| bytes / 4 * 3);
    let budget = Budget::start(limits, &Cancellation::default());

    let mut output = io::stdout().lock();
    writeln!(output, "depth,states").context("cannot write the census")?;
    for (depth, states) in
        (0..=max_depth.unwrap_or(usize::MAX)).zip(slidebench_bfs::census(goal, &budget))
    {
        let Ok(states) = states else {
            let memory = limits
                .memory
                .map_or("the system's".into(), |bytes| format!("{} of", ByteSize(bytes)));
            bail!("depth {depth} does not fit in {memory} memory; give a --max-depth below it");
        };
        writeln!(output, "{depth},{states}").context("cannot write the census")?;
    }
    Ok(())
}
