//! Estimating the size of an iteration from a sample of its nodes.
//!
//! The survey goes down the tree layer by layer, and keeps only about `width` nodes of each. A node
//! that is kept with a chance of one in n stands for n nodes, so the estimate is right on average
//! (Knuth, 1975; Chen, 1992). Nodes far within the bound have large subtrees, and so better chances.

use crate::batch::{History, Transitions};
use slidebench_core::{Budget, Counters, Move, Puzzle, Stop};
use slidebench_heuristics::pdb::{Collection, Part};
use slidebench_search::Slide;
use slidebench_search::parts::State;

/// Raising the bound by 2 multiplies the nodes by about this.
const GROWTH: f64 = 8.5;

struct Sample {
    state: u128,
    history: History,
    /// By pattern.
    parts: Vec<Part>,
    /// How many nodes it stands for.
    weight: f64,
}

/// A child within the bound, not yet built.
struct Child<'a> {
    parent: &'a Sample,
    direction: Move,
    slide: Slide,
    /// How many more moves may raise its estimate.
    slack: u32,
}

impl Child<'_> {
    fn importance(&self) -> f64 {
        (0..self.slack).fold(self.parent.weight, |importance, _| importance * GROWTH)
    }
}

pub(super) struct Survey<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) collection: &'a Collection,
    pub(super) transitions: Transitions<'a>,
    pub(super) bound: u32,
    pub(super) width: usize,
}

impl Survey<'_> {
    /// For each view, the boards that an iteration would generate with it and the `guides`. The start
    /// has these `parts`.
    pub(super) fn run(
        &self,
        parts: &[Part],
        guides: &[usize],
        budget: &Budget,
        counters: &mut Counters,
    ) -> Result<Vec<f64>, Stop> {
        let state = u128::pack(self.puzzle.start());
        let history = self.transitions.start(state.blank() as u8);
        let mut layer = vec![Sample { state, history, parts: parts.to_vec(), weight: 1.0 }];
        let (mut sizes, mut luck) = (vec![0.0; self.collection.views.len()], 0.5);
        for left in (1..=self.bound).rev() {
            let mut children = Vec::new();
            for sample in &layer {
                let generated = sample.history.allowed().count_ones();
                counters.expanded += 1;
                counters.generated += u64::from(generated);
                budget.check(counters)?;
                // Each view is consistent, so one that lets a node pass has let its ancestors pass.
                for (size, value) in sizes.iter_mut().zip(self.collection.values(&sample.parts)) {
                    *size += if value <= left { sample.weight * f64::from(generated) } else { 0.0 };
                }
                children.extend(
                    Move::ALL
                        .map(|step| self.child(sample, step, guides, left - 1))
                        .into_iter()
                        .flatten(),
                );
            }
            counters.hold(layer.len() + children.len());
            layer = self.thin_out(children, &mut luck);
        }
        Ok(sizes)
    }

    /// The child in `direction`, if there is one whose estimate is within the moves `left`.
    fn child<'a>(
        &self,
        parent: &'a Sample,
        direction: Move,
        guides: &[usize],
        left: u32,
    ) -> Option<Child<'a>> {
        let blank = parent.state.blank();
        let cell = self
            .puzzle
            .shape()
            .neighbour(blank, direction)
            .filter(|_| parent.history.allows(direction))?;
        let slide = Slide { tile: parent.state.tile(cell), from: cell as u8, to: blank as u8 };
        let values =
            guides.iter().map(|&view| self.collection.value_after(view, &parent.parts, slide));
        Some(Child { parent, direction, slide, slack: left.checked_sub(values.max()?)? / 2 })
    }

    /// Keeps a child whenever the chances add up to another whole one. That needs no random numbers,
    /// and gives each amount of slack its fair share.
    fn thin_out(&self, mut children: Vec<Child<'_>>, luck: &mut f64) -> Vec<Sample> {
        children.sort_by_key(|child| child.slack);
        let certain = children.iter().map(Child::importance).sum::<f64>() / self.width as f64;
        let mut kept = Vec::new();
        for child in &children {
            let chance = (child.importance() / certain).min(1.0);
            *luck += chance;
            if *luck >= 1.0 {
                *luck -= 1.0;
                kept.push(self.sample(child, chance));
            }
        }
        kept
    }

    fn sample(&self, &Child { parent, direction, slide, .. }: &Child<'_>, chance: f64) -> Sample {
        Sample {
            state: parent.state.slide(slide.from.into(), slide.to.into()),
            history: self.transitions.after(parent.history, direction),
            parts: self.collection.parts_after(&parent.parts, slide),
            weight: parent.weight / chance,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::{Automaton, Engine, Reaches, pattern_kernel, search_within};
    use slidebench_core::{Metric, NamedGoal, Tables};
    use slidebench_heuristics::pdb::{PatternDatabases, Split, covers};
    use slidebench_search::Graph;
    use slidebench_search::parts::{MoveTable, VectorLevel};

    #[test]
    fn a_survey_counts_what_the_iteration_generates() {
        // Korf's first board needs 57 moves.
        let start: slidebench_core::Board =
            "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3".parse().unwrap();
        let (shape, bound, tables) = (start.shape(), 55, Tables::default());
        let puzzle = &Puzzle::new(start, NamedGoal::BlankFirst.board(shape)).unwrap();
        let views = covers(puzzle.goal(), &Split::QUICK.pieces(puzzle.goal()).unwrap(), 3);
        let collection = &Collection::new(puzzle.goal(), &views, &tables).unwrap();
        let automaton = Automaton::shared(shape, &tables).unwrap();
        let (transitions, budget) = (automaton.transitions(), &Budget::unlimited());

        let moves = MoveTable::shared(shape, Metric::Unit, Move::ALL, &tables).unwrap();
        let graph =
            &Graph::new(puzzle, PatternDatabases::<u128, 4, 3>::of(collection, &[0, 1]), moves);
        let engine =
            Engine { graph, transitions, threads: 1, level: VectorLevel::available(), budget };
        let mut counters = Counters::default();
        let found = search_within(
            &engine,
            pattern_kernel::search,
            bound,
            &mut Reaches::new(),
            &mut counters,
        );
        assert_eq!(found, Ok(None));

        let parts = collection.parts(puzzle.start());
        let estimate = |width| {
            let survey = Survey { puzzle, collection, transitions, bound, width };
            survey.run(&parts, &[0], budget, &mut Counters::default()).unwrap()[1]
        };
        assert_eq!(estimate(usize::MAX), counters.generated as f64, "it keeps every node");
        // One survey may be a third off. It is right on average.
        let mean = (1000..1040).map(estimate).sum::<f64>() / 40.0;
        assert!((0.85..1.15).contains(&(mean / counters.generated as f64)), "{mean}");
    }
}
