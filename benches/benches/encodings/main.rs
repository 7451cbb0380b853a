//! The same breadth-first search over four encodings of the 8-puzzle. It prints the bytes that
//! each needs per board, and reports time per board as throughput.

mod first_attempts;

use criterion::{Criterion, Throughput};
use first_attempts::{Decimal, FirstAttempt, Text};
use slidebench_benches::{Case, cases};
use slidebench_bfs::fast::{ByLayers, Encoding, FastBfs, Packed, Ranked};
use slidebench_core::{Budget, Counters, Tables, meter};
use slidebench_search::parts::Mark;

#[global_allocator]
static ALLOCATOR: meter::CountingAllocator = meter::CountingAllocator;

fn measure(
    criterion: &mut Criterion,
    name: &str,
    encoding: &impl Encoding,
    (puzzle, length): &Case,
) {
    let (start, goal) =
        (encoding.node(puzzle.start(), Mark::START), encoding.node(puzzle.goal(), Mark::GOAL));
    let search = || {
        let mut counters = Counters::default();
        let path =
            FastBfs::search(encoding, start, goal, &Budget::unlimited(), &mut counters).unwrap();
        assert_eq!((path.len(), puzzle.replay(&path)), (*length, Ok(())));
        counters.peak_states
    };
    meter::restart();
    let boards = search();
    println!("{name}: {:.1} bytes per board", meter::peak_bytes() as f64 / boards as f64);
    let mut group = criterion.benchmark_group("bfs by encoding");
    group.throughput(Throughput::Elements(boards)).sample_size(20);
    group.bench_function(name, |bencher| bencher.iter(search));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    // From a board at the greatest depth, the search reaches the whole puzzle.
    let case = &cases("eight", 31..=31, 1)[0];
    let (goal, tables) = (case.0.goal(), Tables::default());
    measure(&mut criterion, "string", &FirstAttempt::<Text>::new(goal.shape()), case);
    measure(&mut criterion, "decimal", &FirstAttempt::<Decimal>::new(goal.shape()), case);
    measure(&mut criterion, "packed", &Packed::<u64>::shared(goal.shape(), &tables).unwrap(), case);
    measure(&mut criterion, "ranked", &Ranked::shared(goal, &tables).unwrap(), case);
    criterion.final_summary();
}
