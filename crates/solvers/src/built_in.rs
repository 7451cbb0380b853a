//! The one list of the built-in solvers.

use crate::compiled::Compiled;
use crate::entry::with_heuristic;
use crate::{Catalogue, Entry, Options};
use slidebench_astar::{
    AStar, AraStar, BatchedAStar, Ees, Greedy, Numeric, TunedAStar, UniformCost,
};
use slidebench_bfs::fast::{self, ByLayers, FastBfs};
use slidebench_bfs::{Beam, Bfs, beam::TunedBeam};
use slidebench_bibfs::{BidirectionalBfs, FastBidirectionalBfs};
use slidebench_bidirectional::{Bae, MeetInTheMiddle, Nbs};
use slidebench_core::Solver;
use slidebench_heuristics::{Kind, NamedHeuristic};
use slidebench_idastar::{Account, BatchedIdaStar, Dfs, IdaStar, Iddfs, Pincer, Rbfs};
use slidebench_idastar::{TunedIdaStar, TunedRbfs};
use slidebench_large::{LearnedBeam, Quick, Rows};
use slidebench_search::{Algorithm, Weight};
use std::{num::NonZeroUsize, sync::Arc};

type Built = Result<Arc<dyn Solver>, String>;

/// The names of the first release, which no user's solver or heuristic can have.
const RESERVED_SOLVERS: &[&str] =
    &["bfs", "bibfs", "astar", "idastar", "idastar-batch", "bae", "greedy", "numeric"];
const RESERVED_HEURISTICS: &[&str] = &[
    "misplaced",
    "manhattan",
    "linear-conflict",
    "walking-distance",
    "pdb",
    "pdb-6-6-3",
    "pdb-7-8",
    "pdb-6-6-6-6",
];

const ALIASES: &[(&str, &[&str])] = &[
    ("astar", &["a*", "a-star"]),
    ("idastar", &["ida*", "ida-star"]),
    ("arastar", &["ara*"]),
    ("bae", &["bae*"]),
    ("iddfs", &["ids"]),
    ("ucs", &["dijkstra"]),
    ("misplaced", &["hamming"]),
];

/// The solvers and the heuristics that come with slidebench.
pub fn built_in() -> (Catalogue<Entry>, Catalogue<NamedHeuristic>) {
    let solvers = entries().into_iter().map(|entry| (entry.name.clone(), entry));
    let heuristics = NamedHeuristic::built_in().into_iter().map(|one| (one.name().into(), one));
    (
        Catalogue::new(solvers, RESERVED_SOLVERS, ALIASES),
        Catalogue::new(heuristics, RESERVED_HEURISTICS, ALIASES),
    )
}

fn entries() -> Vec<Entry> {
    vec![
        Entry::new("bfs", "Breadth-first search", |options| by_layers::<FastBfs>(Bfs, options)),
        Entry::new("bibfs", "Bidirectional breadth-first search", |options| {
            by_layers::<FastBidirectionalBfs>(BidirectionalBfs, options)
        }),
        Entry::algorithm("dfs", "Depth-first graph search; depth=N limits it", |options| {
            Ok(Dfs { limit: options.optional("depth", "a whole number of moves")? })
        }),
        Entry::algorithm("iddfs", "Iterative deepening on depth", |_| Ok(Iddfs)),
        Entry::algorithm("ucs", "Uniform-cost search", |_| Ok(UniformCost)),
        Entry::new("astar", "A*; with weight=W, within W times the shortest", astar),
        Entry::algorithm("idastar", "IDA*, as in the textbook; takes weight=W", |options| {
            let plain = IdaStar { weight: weight(options, 1.0)? };
            Ok(TunedIdaStar { plain, stays_plain: options.switch("plain")? })
        }),
        Entry::new("idastar-batch", "IDA* at full speed; threads=N on one board", idastar_batch),
        Entry::new("pincer", "For hard boards: proves a beam's path shortest; threads=N", pincer),
        Entry::algorithm("rbfs", "Recursive best-first search; takes weight=W", |options| {
            let plain = Rbfs { weight: weight(options, 1.0)? };
            Ok(TunedRbfs { plain, stays_plain: options.switch("plain")? })
        }),
        Entry::algorithm("bae", "BAE*, bidirectional heuristic search", |_| Ok(Bae)),
        Entry::algorithm("mm", "Bidirectional search that meets in the middle", |_| {
            Ok(MeetInTheMiddle)
        }),
        Entry::algorithm("nbs", "Near-optimal bidirectional search", |_| Ok(Nbs)),
        Entry::algorithm("arastar", "Anytime repairing A*, from weight=W down to 1", |options| {
            let weight = weight(options, 3.0)?;
            Ok(AraStar { weight, step: options.number("step", 0.5, 0.001..=Weight::MAX)? })
        }),
        Entry::algorithm("ees", "Explicit estimation search, within weight=W", |options| {
            Ok(Ees { weight: weight(options, 2.0)? })
        }),
        Entry::algorithm("greedy", "Best-first on the heuristic alone", |_| Ok(Greedy)),
        Entry::new("beam", "Breadth-first, keeping width=N boards a layer; threads=N", beam),
        Entry::algorithm("numeric", "Best-first on the board read as a number", |_| Ok(Numeric)),
        Entry::new("rows", "The hand method: a row or a column at a time", |_| Ok(Arc::new(Rows))),
        Entry::new("quick", "Anytime: a path at once, then shorter ones; threads=N", quick),
    ]
}

fn weight(options: &mut Options<'_>, default: f64) -> Result<f64, String> {
    options.number("weight", default, 1.0..=Weight::MAX)
}

fn threads(options: &mut Options<'_>) -> Result<NonZeroUsize, String> {
    const MOST: NonZeroUsize = NonZeroUsize::new(4096).unwrap();
    options.number("threads", NonZeroUsize::MIN, NonZeroUsize::MIN..=MOST)
}

fn by_layers<Fast: ByLayers>(algorithm: impl Algorithm, options: &mut Options<'_>) -> Built {
    let fast_path = (!options.switch("plain")?).then_some(fast::prepare::<Fast> as _);
    Ok(Arc::new(Compiled { fast_path, ..Compiled::new(algorithm, NamedHeuristic::default()) }))
}

fn astar(options: &mut Options<'_>) -> Built {
    let (weight, reopen) = (weight(options, 1.0)?, options.optional("reopen", "true or false")?);
    match options.number("batch", 1, 1..=1_000_000)? {
        1 => {
            let stays_plain = options.switch("plain")?;
            with_heuristic(TunedAStar { plain: AStar { weight, reopen }, stays_plain }, options)
        }
        size => with_heuristic(BatchedAStar { weight, reopen, size }, options),
    }
}

fn beam(options: &mut Options<'_>) -> Built {
    let (width, threads) =
        (options.number("width", 1000, 1..=1_000_000_000)?, threads(options)?.get());
    let (stays_plain, heuristic) = (options.switch("plain")?, options.heuristic()?);
    if matches!(heuristic.kind(), Kind::Learned) && !stays_plain {
        return Ok(Arc::new(LearnedBeam { width, threads }));
    }
    let algorithm = TunedBeam { plain: Beam { width }, stays_plain, threads };
    Ok(Arc::new(Compiled { threads, ..Compiled::new(algorithm, heuristic) }))
}

fn quick(options: &mut Options<'_>) -> Built {
    let algorithm = TunedIdaStar { plain: IdaStar { weight: 1.0 }, stays_plain: false };
    let heuristics = [NamedHeuristic::linear_conflict(), NamedHeuristic::default()];
    let provers = heuristics.map(|heuristic| Arc::new(Compiled::new(algorithm, heuristic)) as _);
    Ok(Arc::new(Quick { threads: threads(options)?.get(), provers: provers.into() }))
}

fn idastar_batch(options: &mut Options<'_>) -> Built {
    let threads = threads(options)?;
    Ok(Arc::new(BatchedIdaStar::new(options.heuristic()?).with_threads(threads)))
}

fn pincer(options: &mut Options<'_>) -> Built {
    let shelf = options.optional("tables", "small, medium, large or huge")?;
    Ok(Arc::new(Pincer { beams, shelf, threads: threads(options)?.get() }))
}

/// An account from which several boards earn the tables of `pincer` together.
pub fn shared_account() -> Account {
    Account::shared(beams)
}

/// `quick`, less the proofs.
fn beams(threads: usize) -> Box<dyn Solver> {
    Box::new(Quick { threads, provers: Vec::new() })
}
