//! Subtrees searched with pattern databases, whose entries are far apart in memory.
//!
//! A batch of nodes comes off a `stack`, and asks for the entries of all its `children` at once. Each
//! child is looked up first in the view that is tightest for its parent. Only those that pass are
//! looked up in the other views, and only those that pass all are kept.

mod children;
mod stack;

use super::engine::{Engine, Tracked};
use super::lanes::{self, Lanes, Vectorised};
use super::sweep::Worker;
use children::Children;
use slidebench_core::Stop;
use slidebench_heuristics::pdb::{Batch, PatternDatabases};
use slidebench_search::parts::State;
use stack::{Head, Slack, Stack};

const BATCH: usize = 64;

pub(crate) fn search<S: State, const PATTERNS: usize, const VIEWS: usize>(
    engine: &Engine<'_, PatternDatabases<S, PATTERNS, VIEWS>>,
    worker: &mut Worker<'_, PatternDatabases<S, PATTERNS, VIEWS>>,
) -> Result<(), Stop> {
    const { assert!(4 * BATCH <= Batch::ROOM / 2 && 4 * BATCH * (VIEWS - 1) <= Batch::ROOM) };
    lanes::run(engine.level, Kernel { engine, worker })
}

struct Kernel<'a, 'b, S: State, const PATTERNS: usize, const VIEWS: usize> {
    engine: &'a Engine<'a, PatternDatabases<S, PATTERNS, VIEWS>>,
    worker: &'a mut Worker<'b, PatternDatabases<S, PATTERNS, VIEWS>>,
}

impl<S: State, const PATTERNS: usize, const VIEWS: usize> Vectorised
    for Kernel<'_, '_, S, PATTERNS, VIEWS>
{
    type Output = Result<(), Stop>;

    /// It uses no lanes, only the wide copies and the counting of bits that come with them.
    #[inline(always)]
    fn run<L: Lanes>(self, _: L) -> Result<(), Stop> {
        let Engine { graph, transitions, level, .. } = *self.engine;
        let mut children = Children::new(&graph.heuristic, &graph.moves, level);
        let goal = self.tiles(graph.goal);
        // Parents come from one stack and their children go to the other, so none is copied twice.
        let (mut stack, mut other) = (Stack::default(), Stack::default());
        while self.worker.goes_on()? {
            while stack.height + other.height < BATCH
                && let Some((subtree, root)) = self.worker.next_root()
            {
                self.push_root(subtree, root, &mut stack);
            }
            if stack.height + other.height == 0 {
                break;
            }
            let (parents, boards) = stack.top(BATCH);
            for (parent, tiles) in parents.iter().zip(boards.tiles) {
                self.worker.reached(parent.subtree, parent.moves);
                if *tiles == goal {
                    self.worker.found_goal(parent.subtree);
                }
            }
            self.worker.counters.expanded += parents.len() as u64;
            self.worker.counters.generated += children.list(parents) as u64;
            children.try_views(parents, boards);
            children.build((parents, boards), transitions, &mut other);
            self.worker.counters.hold(stack.height + other.height);
            stack.height -= parents.len();
            std::mem::swap(&mut stack, &mut other);
        }
        Ok(())
    }
}

impl<S: State, const PATTERNS: usize, const VIEWS: usize> Kernel<'_, '_, S, PATTERNS, VIEWS> {
    fn tiles(&self, state: S) -> [u8; 32] {
        let cells = self.engine.graph.shape().cells();
        std::array::from_fn(|cell| if cell < cells { state.tile(cell) } else { 0 })
    }

    fn push_root(
        &self,
        subtree: u16,
        &Tracked { node, history }: &Tracked<PatternDatabases<S, PATTERNS, VIEWS>>,
        stack: &mut Stack<PATTERNS, VIEWS>,
    ) {
        let (top, parts) = (stack.make_room(1).start, node.estimate.memo);
        let slack = Slack::new(&parts, self.worker.bound() - node.g() as u32);
        stack.heads[top] = Head { history, slack, subtree, blank: node.blank, moves: 0 };
        (stack.tiles[top], stack.parts[top]) = (self.tiles(node.state), parts);
        stack.height += 1;
    }
}
