//! The whole command line, with a heuristic of your own. Try:
//!
//! `cargo run --release --example own_heuristic -- run -s astar:lines,astar:manhattan`

use slidebench::{Board, CountingAllocator, Heuristic, NamedGoal, Registry, check_heuristic};
use std::{error::Error, process::ExitCode};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// The tiles out of their row, plus the tiles out of their column.
struct Lines(Vec<usize>);

impl Heuristic for Lines {
    fn estimate(&self, board: &Board) -> u32 {
        let tiles = board.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0);
        let lines_out = tiles.map(|(cell, &tile)| {
            let [here, home] =
                [cell, self.0[usize::from(tile)]].map(|cell| board.shape().position(cell));
            u32::from(here.0 != home.0) + u32::from(here.1 != home.1)
        });
        lines_out.sum()
    }
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let small = NamedGoal::BlankLast.board("2x3".parse()?);
    check_heuristic(&Lines(small.cells_by_tile()), &small)?;

    let mut registry = Registry::default();
    registry.add_heuristic("lines", "Tiles out of row or column", |goal, _| {
        Ok(Lines(goal.cells_by_tile()))
    })?;
    Ok(slidebench::main(&registry))
}
