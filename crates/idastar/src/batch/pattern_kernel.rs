//! Subtrees searched with pattern databases, whose entries are far apart in memory.
//!
//! A batch asks for the entries of all its children before it reads any, so the waits overlap.
//! Only the children that pass the first view are looked up in the second, and only those that
//! pass both are built.

use super::automaton::{History, Transitions};
use super::engine::{Engine, Tracked};
use super::lanes::{self, Lanes, Vectorised};
use super::sweep::Worker;
use slidebench_core::{Move, Stop};
use slidebench_heuristics::pdb::{Moved, Part, PatternDatabases, Pending, Reader};
use slidebench_search::parts::State;

const BATCH: usize = 64;
/// Room for three children each, and a power of two so that an index needs no check.
const CHILDREN: usize = 4 * BATCH;

pub(super) fn search<S: State, const PATTERNS: usize>(
    engine: &Engine<'_, PatternDatabases<S, PATTERNS>>,
    worker: &mut Worker<'_, PatternDatabases<S, PATTERNS>>,
) -> Result<(), Stop> {
    lanes::run(engine.level, Kernel { engine, worker })
}

#[derive(Clone, Copy)]
struct Node<S, const PATTERNS: usize> {
    state: S,
    parts: [[Part; PATTERNS]; 2],
    history: History,
    subtree: u16,
    blank: u8,
    /// The moves from the root of its subtree.
    moves: u8,
    /// For each view, how many more moves may raise its value.
    slack: [u8; 2],
}

impl<S: State, const PATTERNS: usize> Node<S, PATTERNS> {
    fn root(subtree: u16, root: &Tracked<PatternDatabases<S, PATTERNS>>, bound: u32) -> Self {
        let (node, parts) = (root.node, root.node.estimate.memo);
        let slack = parts.map(|parts| {
            u8::try_from((bound - node.g() as u32 - Part::sum(&parts)) / 2).unwrap_or(u8::MAX)
        });
        Self {
            state: node.state,
            parts,
            history: root.history,
            subtree,
            blank: node.blank,
            moves: 0,
            slack,
        }
    }
}

/// A move from one board of the batch.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
struct Candidate {
    parent: u8,
    direction: Move,
    tile: u8,
    /// Its place in [`Children::changed`].
    number: u8,
}

/// The children of one batch, as they go through the views.
struct Children<'a> {
    /// What each move adds to the blank's cell.
    offsets: [u8; 4],
    /// The first `count` are those still within the bound.
    candidates: [Candidate; CHILDREN],
    count: usize,
    moved: [Moved<'a>; CHILDREN],
    pending: [Pending<'a>; CHILDREN],
    /// For each view: the part that changed, and the slack that is left.
    changed: [[(Part, u8); 2]; CHILDREN],
}

struct Kernel<'a, 'b, S: State, const PATTERNS: usize> {
    engine: &'a Engine<'a, PatternDatabases<S, PATTERNS>>,
    worker: &'a mut Worker<'b, PatternDatabases<S, PATTERNS>>,
}

impl<S: State, const PATTERNS: usize> Vectorised for Kernel<'_, '_, S, PATTERNS> {
    type Output = Result<(), Stop>;

    /// It uses no lanes, only the instructions for counting bits that come with them.
    #[inline(always)]
    fn run<L: Lanes>(self, _: L) -> Result<(), Stop> {
        let Self { engine, worker } = self;
        let graph = engine.graph;
        let readers: Vec<_> = (0..graph.heuristic.view_count())
            .map(|view| graph.heuristic.reader(view, &graph.moves))
            .collect();
        let columns = graph.shape().columns() as u8;
        let offsets = [columns.wrapping_neg(), columns, u8::MAX, 1];
        let mut children = Children::new(offsets);
        // Parents come from one stack and their children go to the other, so none is copied twice.
        let (mut stack, mut other) = (Vec::<Node<S, PATTERNS>>::new(), Vec::new());

        while worker.goes_on()? {
            while stack.len() + other.len() < BATCH
                && let Some((subtree, root)) = worker.next_root()
            {
                stack.push(Node::root(subtree, root, worker.bound()));
            }
            if stack.is_empty() && other.is_empty() {
                break;
            }
            let bottom = stack.len().saturating_sub(BATCH);
            let parents = &stack[bottom..];
            for parent in parents {
                worker.reached(parent.subtree, parent.moves);
                if parent.state == graph.goal {
                    worker.found_goal(parent.subtree);
                }
            }
            children.list(parents);
            worker.counters.expanded += parents.len() as u64;
            worker.counters.generated += children.count as u64;
            children.keep_within_bound(parents, 0, &readers[0]);
            if let Some(reader) = readers.get(1) {
                children.keep_within_bound(parents, 1, reader);
            }
            children.build(parents, &readers, engine.transitions, &mut other);
            worker.counters.hold(stack.len() + other.len());
            stack.truncate(bottom);
            std::mem::swap(&mut stack, &mut other);
        }
        Ok(())
    }
}

impl<'a> Children<'a> {
    fn new(offsets: [u8; 4]) -> Box<Self> {
        Box::new(Self {
            offsets,
            candidates: [Candidate { parent: 0, direction: Move::Up, tile: 0, number: 0 };
                CHILDREN],
            count: 0,
            moved: [Moved::NOTHING; CHILDREN],
            pending: [Pending::NOTHING; CHILDREN],
            changed: [Default::default(); CHILDREN],
        })
    }

    /// Lists the moves that the automaton allows.
    #[inline(always)]
    fn list<S: State, const PATTERNS: usize>(&mut self, parents: &[Node<S, PATTERNS>]) {
        let mut count = 0;
        for (parent, node) in (0..).zip(parents) {
            for direction in Move::ALL {
                self.candidates[count % CHILDREN] =
                    Candidate { parent, direction, tile: 0, number: 0 };
                count += usize::from(node.history.allows(direction));
            }
        }
        for (number, candidate) in (0..).zip(&mut self.candidates[..count]) {
            let parent = &parents[usize::from(candidate.parent)];
            let cell = parent.blank.wrapping_add(self.offsets[candidate.direction as usize]);
            (candidate.tile, candidate.number) = (parent.state.tile(cell.into()), number);
        }
        self.count = count;
    }

    #[inline(always)]
    fn keep_within_bound<S: State, const PATTERNS: usize>(
        &mut self,
        parents: &[Node<S, PATTERNS>],
        view: usize,
        reader: &Reader<'a>,
    ) {
        let candidates = &self.candidates[..self.count];
        for (candidate, moved) in candidates.iter().zip(&mut self.moved) {
            let parent = &parents[usize::from(candidate.parent)];
            *moved = reader.start(
                &parent.parts[view],
                candidate.tile,
                parent.blank,
                candidate.direction,
            );
        }
        for ((candidate, moved), pending) in
            candidates.iter().zip(&self.moved).zip(&mut self.pending)
        {
            *pending = reader.locate(candidate.tile, moved);
        }
        let mut kept = 0;
        for (index, pending) in self.pending[..self.count].iter().enumerate() {
            let (candidate, (part, rose)) = (self.candidates[index], pending.finish());
            let (slack, is_past_bound) =
                parents[usize::from(candidate.parent)].slack[view].overflowing_sub(rose.into());
            self.changed[usize::from(candidate.number)][view] = (part, slack);
            self.candidates[kept % CHILDREN] = candidate;
            kept += usize::from(!is_past_bound);
        }
        self.count = kept;
    }

    #[inline(always)]
    fn build<S: State, const PATTERNS: usize>(
        &self,
        parents: &[Node<S, PATTERNS>],
        readers: &[Reader<'a>],
        transitions: Transitions<'_>,
        stack: &mut Vec<Node<S, PATTERNS>>,
    ) {
        let (candidates, bottom) = (&self.candidates[..self.count], stack.len());
        stack.extend(candidates.iter().map(|candidate| parents[usize::from(candidate.parent)]));
        for (child, candidate) in stack[bottom..].iter_mut().zip(candidates) {
            let cell = child.blank.wrapping_add(self.offsets[candidate.direction as usize]);
            child.state = child.state.slide(cell.into(), child.blank.into());
            (child.blank, child.moves) = (cell, child.moves.saturating_add(1));
            child.history = transitions.after(child.history, candidate.direction);
            transitions.prefetch(child.history);
            for (view, reader) in readers.iter().enumerate().take(2) {
                let (part, slack) = self.changed[usize::from(candidate.number)][view];
                (child.parts[view][reader.pattern(candidate.tile)], child.slack[view]) =
                    (part, slack);
            }
        }
    }
}
