//! Trains one set of weights for `learned`. `scripts/train` calls it for each set.
//!
//! It solves a random board with a narrow beam, draws a `lesson` from the layers, and lets the
//! `model` take one step; and so on. It uses no arithmetic whose result could differ between
//! machines, so the same arguments always give the same bytes.

mod boards;
mod lesson;
mod model;
mod random;

use anyhow::{Context, Result};
use boards::Boards;
use clap::Parser;
use model::Model;
use random::Random;
use slidebench_core::Shape;
use slidebench_heuristics::learned::Weights;
use std::{fs, path::PathBuf};

#[derive(Parser)]
struct Arguments {
    /// The file to write
    output: PathBuf,
    /// The weights to go on from [default: none]
    #[arg(long)]
    from: Option<PathBuf>,
    /// The shapes of the boards, taken in turn
    #[arg(long, value_delimiter = ',', required = true)]
    shapes: Vec<Shape>,
    /// How many boards to solve
    #[arg(long)]
    boards: usize,
    /// The width of the beam
    #[arg(long)]
    width: usize,
    /// The size of the first steps. It falls to 0 by the last board
    #[arg(long)]
    rate: f32,
    /// Chooses the boards
    #[arg(long)]
    seed: u64,
}

fn main() -> Result<()> {
    let Arguments { output, from, shapes, boards: count, width, rate, seed } = Arguments::parse();
    let mut random = Random::new(seed);
    let (mut model, mut boards) = match from {
        Some(file) => {
            let bytes =
                fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
            (Model::from(&Weights::from_bytes(&bytes)), Boards::hard())
        }
        None => (Model::untrained(&mut random), Boards::easy()),
    };
    let (mut moves, mut distance, mut failures) = (0, 0, 0);
    for (done, &shape) in (1..=count).zip(shapes.iter().cycle()) {
        let puzzle = boards.next(shape, &mut random);
        let length = lesson::teach(&mut model, &puzzle, width, &mut random);
        boards.adapt(length.is_some());
        // The first steps are small, since Adam does not yet know how large the gradients are.
        let share = (done as f32 / 200.0).min(1.0 - done as f32 / count as f32);
        model.step(rate * share);

        match length {
            Some(length) => {
                (moves, distance) = (moves + length, distance + puzzle.manhattan_distance())
            }
            None => failures += 1,
        }
        if done.is_multiple_of(count.div_ceil(5)) {
            let ratio = moves as f64 / distance as f64;
            eprintln!("{done} boards: {ratio:.4} times Manhattan distance, {failures} unsolved");
            (moves, distance, failures) = (0, 0, 0);
        }
    }
    let bytes = model.weights().to_bytes();
    fs::write(&output, bytes).with_context(|| format!("cannot write {}", output.display()))
}
