//! What each fast part of the beam is worth: the time for an expansion, beside that of the form
//! that it replaces. The rivals take turns, and each keeps its best time.

use slidebench::{Budget, Counters, Path, Puzzle, Registry, Stop, Tables};
use slidebench_bfs::beam::Layers;
use slidebench_heuristics::learned::Network;
use slidebench_instances::{Corpus, ReadOptions};
use slidebench_large::Learned;
use slidebench_search::parts::VectorLevel;
use std::time::Instant;

type Rival<'a> = (String, Box<dyn Fn() -> (Result<Path, Stop>, Counters) + 'a>);

fn race(puzzle: &Puzzle, rivals: Vec<Rival>, rounds: usize) {
    let mut best = vec![f64::INFINITY; rivals.len()];
    for turn in (0..rivals.len()).cycle().take(rounds * rivals.len()) {
        let began = Instant::now();
        let (path, counters) = rivals[turn].1();
        best[turn] = best[turn].min(1e9 * began.elapsed().as_secs_f64() / counters.expanded as f64);
        assert_eq!(puzzle.replay(&path.unwrap()), Ok(()));
    }
    for ((name, _), time) in rivals.iter().zip(&best) {
        let (shape, ratio) = (puzzle.shape(), best[0] / time);
        println!("{shape} {name:40} {time:7.1} ns an expansion: {ratio:5.2} times as fast");
    }
    println!();
}

fn by_spec<'a>(puzzle: &'a Puzzle, spec: String) -> Rival<'a> {
    let (solver, tables) = (Registry::default().solver(&spec).unwrap(), Tables::default());
    let run = move || {
        let outcome = solver.prepare(puzzle, &tables).unwrap().run(&Budget::unlimited());
        (outcome.result, outcome.counters)
    };
    (spec, Box::new(run))
}

fn by_level(puzzle: &Puzzle, level: VectorLevel, width: usize) -> Rival<'_> {
    let network = Network::shipped(puzzle.goal()).capped_at(level);
    let run = move || {
        let (guide, budget) = (Learned::<64>::new(&network, puzzle), Budget::unlimited());
        let mut counters = Counters::default();
        (Layers::new(&guide, false, &budget).search(&mut counters, |_, _| width), counters)
    };
    (format!("beam:learned, {level}"), Box::new(run))
}

fn main() {
    let is_test = std::env::args().any(|word| word == "--test");
    let (width, rounds) = if is_test { (1000, 1) } else { (10_000, 5) };
    let options = ReadOptions::default();
    let last = |name| Corpus::built_in(name, &options).unwrap().into_instances().pop().unwrap();
    let (small, large) = (last("deepcubea15"), last("deepcubea48"));
    for (puzzle, heuristic) in [(small.puzzle(), "manhattan"), (large.puzzle(), "learned")] {
        let spec = |option| by_spec(puzzle, format!("beam:{heuristic}:width={width}{option}"));
        race(puzzle, [":plain=true", "", ":threads=2"].map(spec).into(), rounds);
    }
    let levels = [VectorLevel::Portable, VectorLevel::available().min(VectorLevel::Avx2)];
    race(large.puzzle(), levels.map(|level| by_level(large.puzzle(), level, width)).into(), rounds);
}
