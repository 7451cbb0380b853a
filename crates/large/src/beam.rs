//! `beam:learned`, which scores boards move by move.

use crate::guide::Scored;
use crate::{Learned, with_cells};
use slidebench_bfs::beam::{Layers, NO_CHILD};
use slidebench_core::{Budget, Counters, Expansion, Guarantee, Memory, Move, Observer, Outlook};
use slidebench_core::{Path, PrepareError, Puzzle, Search, Solver, Stop, Tables};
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
        let mut shown = Ok(());
        let layers = Layers::new(guide, self.threads > 1, budget);
        let result = layers.search(counters, |layers, counters| {
            if let Some(mut observer) = budget.observer() {
                let generated = counters.generated - layers.children() as u64;
                shown = show(layers, guide, generated, &mut *observer);
            }
            if shown.is_ok() { self.width } else { 0 }
        });
        shown.and(result)
    }
}

/// Shows `observer` the boards of a layer, before whose children so many were `generated`.
fn show<const CELLS: usize>(
    layers: &Layers<Learned<CELLS>>,
    guide: &Learned<CELLS>,
    mut generated: u64,
    observer: &mut dyn Observer,
) -> Result<(), Stop> {
    let board_of = |node: &Scored<CELLS>| {
        let mut board = guide.puzzle.start().clone();
        board.set_permutation(|cell| node.tiles[cell]);
        board
    };
    observer.keeps_only(layers.nodes().iter().map(board_of).collect(), false);
    for (place, (node, brood)) in layers.nodes().iter().zip(layers.broods()).enumerate() {
        let mut expansion = Expansion::of(board_of(node));
        expansion.last_move = layers.picks().get(place).map(|pick| pick.direction());
        (expansion.g, expansion.h) = (layers.depth() as f64, guide.network.moves_for(node.score));
        let scores = Move::ALL.into_iter().zip(brood.scores).filter(|(_, it)| *it != NO_CHILD);
        let successors = scores.map(|(step, score)| (step, guide.network.moves_for(score)));
        let outlook =
            Outlook { successors: successors.collect(), generated, memory: Memory::Lists };
        observer.expands(&expansion, &|| outlook.clone())?;
        generated += outlook.successors.len() as u64;
    }
    Ok(())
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
