//! Each fast path beside its plain search and that of the `pathfinding` crate, on the same boards.

mod peer;

use criterion::{Criterion, SamplingMode};
use peer::Peer;
use slidebench::Registry;
use slidebench_benches::{Case, cases};
use slidebench_core::{Budget, Tables};
use std::time::Duration;

fn race(criterion: &mut Criterion, spec: &str, cases: &[Case], theirs: fn(&Peer) -> usize) {
    let (registry, tables) = (Registry::default(), Tables::default());
    let peers: Vec<_> = cases.iter().map(|(puzzle, _)| Peer::new(puzzle)).collect();
    let lengths = || cases.iter().map(|(_, length)| *length);

    let mut group = criterion.benchmark_group(format!("{spec} {}", cases[0].0.shape()));
    group.sampling_mode(SamplingMode::Flat);
    for (name, options) in [("slidebench", ""), ("slidebench plain", ":plain=true")] {
        let solver = registry.solver(&format!("{spec}{options}")).unwrap();
        let mut searches: Vec<_> =
            cases.iter().map(|(puzzle, _)| solver.prepare(puzzle, &tables).unwrap()).collect();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let paths =
                    searches.iter_mut().map(|search| search.run(&Budget::unlimited()).result);
                assert!(paths.map(|path| path.unwrap().len()).eq(lengths()));
            });
        });
    }
    group.bench_function("pathfinding", |bencher| {
        bencher.iter(|| assert!(peers.iter().map(theirs).eq(lengths())));
    });
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let eight = cases("eight", 10..=31, 22);
    race(&mut criterion, "bfs", &eight, Peer::bfs);
    race(&mut criterion, "bibfs", &eight, Peer::bibfs);
    race(&mut criterion, "astar", &eight, Peer::astar);
    race(&mut criterion, "idastar", &eight, Peer::idastar);
    race(&mut criterion, "bfs", &cases("fifteen-easy", 14..=17, 4), Peer::bfs);
    race(&mut criterion, "bibfs", &cases("fifteen-easy", 26..=31, 6), Peer::bibfs);
    let fifteen = cases("fifteen-easy", 36..=43, 8);
    race(&mut criterion, "astar", &fifteen, Peer::astar);
    race(&mut criterion, "idastar", &fifteen, Peer::idastar);
    criterion.final_summary();
}
