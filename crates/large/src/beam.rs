//! `beam:learned`, which scores boards move by move.

use crate::{Learned, with_cells};
use slidebench_bfs::beam::Layers;
use slidebench_core::{Board, Budget, Counters, Expansion, Guarantee, Path, PrepareError};
use slidebench_core::{Puzzle, Search, Solver, Stop, Tables};
use slidebench_heuristics::learned::Network;
use slidebench_search::parts::in_a_pool;

/// Beam search on the network's own scores, which are far finer than whole moves.
#[derive(Clone, Copy, Debug)]
pub struct LearnedBeam {
    /// The most boards in a layer.
    pub width: usize,
    /// How many threads share each layer.
    pub threads: usize,
}

impl LearnedBeam {
    fn search<const CELLS: usize>(
        self,
        guide: &Learned<CELLS>,
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<Path, Stop> {
        counters.generated = 1;
        Layers::new(guide, self.threads > 1, budget).search(counters, |layers, _| {
            if budget.is_observed() {
                show(layers, guide, budget);
            }
            self.width
        })
    }
}

/// Shows the observer the boards of a layer.
fn show<const CELLS: usize>(
    layers: &Layers<Learned<CELLS>>,
    guide: &Learned<CELLS>,
    budget: &Budget,
) {
    for (place, node) in layers.nodes().iter().enumerate() {
        let mut board: Board = guide.puzzle.start().clone();
        board.set_permutation(|cell| node.tiles[cell]);
        let mut expansion = Expansion::of(board);
        expansion.last_move = layers.picks().get(place).map(|pick| pick.direction());
        (expansion.g, expansion.h) = (layers.depth() as f64, guide.network.moves_for(node.score));
        budget.observe(|| expansion);
    }
}

impl Solver for LearnedBeam {
    fn name(&self) -> String {
        format!("beam:learned:width={}", self.width)
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::None
    }

    fn prepare(&self, puzzle: &Puzzle, _: &Tables) -> Result<Search, PrepareError> {
        if !puzzle.is_solvable() {
            return Ok(Search::unsolvable());
        }
        let (beam, puzzle, network) = (*self, puzzle.clone(), Network::shipped(puzzle.goal()));
        let (bytes, score) = (network.bytes(), network.score(puzzle.start().tiles()));
        let estimate = network.moves_for(score).round();
        let search = Search::new(move |budget, counters| {
            in_a_pool(beam.threads, || {
                with_cells!(puzzle, CELLS => {
                    beam.search(&Learned::<CELLS>::new(&network, &puzzle), budget, counters)
                })
            })
        });
        Ok(search.with_table_bytes(bytes as u64).with_start_estimate(estimate))
    }

    fn threads(&self) -> usize {
        self.threads
    }
}
