//! What each set of vector instructions is worth to `idastar-batch`, whose kernel `pincer` shares.
//! The levels take short turns, so that a change in the machine's speed meets them all.

use slidebench_benches::cases;
use slidebench_core::{Budget, Puzzle, Solver, Tables};
use slidebench_heuristics::{NamedHeuristic, pdb::Split};
use slidebench_idastar::BatchedIdaStar;
use slidebench_search::parts::VectorLevel;
use std::time::Instant;

fn race(heuristic: NamedHeuristic, puzzle: &Puzzle, nodes: u64, rounds: usize) {
    let (solver, tables) = (BatchedIdaStar::new(heuristic), Tables::default());
    let levels = VectorLevel::ALL.iter().filter(|&&level| level <= VectorLevel::available());
    let prepare = |&level| (level, solver.clone().capped_at(level).prepare(puzzle, &tables));
    let mut searches: Vec<_> = levels.map(prepare).collect();
    let mut times = vec![Vec::new(); searches.len()];
    for _ in 0..rounds {
        for ((_, search), times) in searches.iter_mut().zip(&mut times) {
            let began = Instant::now();
            let outcome = search.as_mut().unwrap().run(&Budget::unlimited().with_nodes(nodes));
            times.push(1e9 * began.elapsed().as_secs_f64() / outcome.counters.generated as f64);
        }
    }
    for ((level, _), own) in searches.iter().zip(&times) {
        let ratio = median(times[0].iter().zip(own).map(|(portable, own)| portable / own));
        let (name, time) = (format!("{}, {level}", solver.name()), median(own.iter().copied()));
        println!("{name:40} {time:5.1} ns a generated board: {ratio:5.2} times as fast");
    }
    println!();
}

fn median(numbers: impl Iterator<Item = f64>) -> f64 {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

fn main() {
    let is_test = std::env::args().any(|word| word == "--test");
    let (nodes, rounds) = if is_test { (100_000, 1) } else { (10_000_000, 15) };
    let first = |corpus| cases(corpus, 0..=u32::MAX, 1).remove(0).0;
    let (antipode, large) = (first("antipodes"), first("korf-felner50"));
    race(NamedHeuristic::default(), &antipode, 10 * nodes, rounds);
    race(NamedHeuristic::patterns(Split::QUICK), &antipode, nodes, rounds);
    race(NamedHeuristic::patterns(Split::FOUR_SIXES), &large, nodes, rounds);
}
