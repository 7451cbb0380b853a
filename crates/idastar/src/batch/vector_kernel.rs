//! Subtrees searched with Manhattan distance, several boards to an instruction.
//!
//! There is a stack for each cell of the blank and last move, so all boards of a batch make the
//! same moves with no branch, and a compressing store keeps those within the bound. Always taking
//! from the fullest stack keeps the batches full and the stacks short.

use super::automaton::History;
use super::engine::{Engine, Tracked};
use super::lanes::{self, Lanes, MAX_WIDTH, Vectorised};
use super::sweep::Worker;
use slidebench_core::{Move, Stop};
use slidebench_heuristics::TileCosts;
use slidebench_search::parts::State;
use std::mem;

const BATCH: usize = 256;
const STACKS: usize = 16 * 4;

// A board's tag is one word. From the top: its slack, its subtree, and its history. The slack is
// how many more moves may take a tile away from its goal, and goes negative past the bound.
const SLACK_SHIFT: u32 = 48;
const SUBTREE_SHIFT: u32 = 32;

pub(super) fn search(
    engine: &Engine<'_, TileCosts<u64>>,
    worker: &mut Worker<'_, TileCosts<u64>>,
) -> Result<(), Stop> {
    let stacks = std::array::from_fn(|_| Columns::default());
    lanes::run(engine.level, Kernel { engine, worker, stacks, heights: [0; STACKS] })
}

/// Boards and their tags, side by side. Both are longer than the stack that they hold.
#[derive(Default)]
struct Columns {
    states: Vec<u64>,
    tags: Vec<u64>,
}

impl Columns {
    #[inline(always)]
    fn make_room(&mut self, length: usize) {
        if self.states.len() < length + MAX_WIDTH {
            self.states.resize(2 * (length + MAX_WIDTH), 0);
            self.tags.resize(self.states.len(), 0);
        }
    }
}

struct Kernel<'a, 'b> {
    engine: &'a Engine<'a, TileCosts<u64>>,
    worker: &'a mut Worker<'b, TileCosts<u64>>,
    /// By the blank's cell, then by the last move.
    stacks: [Columns; STACKS],
    heights: [u32; STACKS],
}

impl Vectorised for Kernel<'_, '_> {
    type Output = Result<(), Stop>;

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) -> Result<(), Stop> {
        let away = self.tiles_moving_away();
        while self.worker.goes_on()? {
            let fullest = self
                .heights
                .iter()
                .zip(0..)
                .map(|(height, stack)| height << 6 | stack)
                .fold(0, u32::max);
            let (height, stack) = (fullest as usize >> 6, fullest as usize % STACKS);
            if height < BATCH / 2 && self.add_roots() {
                continue;
            }
            if height == 0 {
                break;
            }
            self.worker.counters.hold(self.heights.iter().sum::<u32>() as usize);
            self.expand_top(lanes, stack, &away[stack / 4]);
        }
        Ok(())
    }
}

impl Kernel<'_, '_> {
    /// By the blank's cell and move, a bit for each tile that the move takes further from its
    /// goal. The bit of tile t lies t places below the slack.
    fn tiles_moving_away(&self) -> [[u64; 4]; 16] {
        let (graph, cells) = (self.engine.graph, self.engine.graph.shape().cells() as u8);
        let tiles = |blank: u8, direction| {
            let Some(cell) = graph.moves.neighbour(blank, direction) else { return 0 };
            let is_worse =
                |tile: u8| graph.heuristic.cost(tile, blank) > graph.heuristic.cost(tile, cell);
            (1..cells)
                .map(|tile| u64::from(is_worse(tile)) << (SLACK_SHIFT - u32::from(tile)))
                .sum()
        };
        std::array::from_fn(|blank| Move::ALL.map(|direction| tiles(blank as u8, direction)))
    }

    /// Starts on a few more subtrees, and tells whether there were any.
    fn add_roots(&mut self) -> bool {
        let worker = &*self.worker;
        let add = |(subtree, root): (u16, &Tracked<TileCosts<u64>>)| {
            let stack = usize::from(root.node.blank) * 4 + root.node.mark.move_index();
            let (columns, height) = (&mut self.stacks[stack], self.heights[stack] as usize);
            let slack = u64::from(worker.bound() - root.node.f() as u32) / 2;
            columns.make_room(height + 1);
            columns.states[height] = root.node.state;
            columns.tags[height] = slack << SLACK_SHIFT
                | u64::from(subtree) << SUBTREE_SHIFT
                | u64::from(root.history.0);
            self.heights[stack] += 1;
        };
        std::iter::from_fn(|| worker.next_root()).take(16).map(add).count() > 0
    }

    #[inline(always)]
    fn expand_top<L: Lanes>(&mut self, lanes: L, stack: usize, away: &[u64; 4]) {
        let (graph, blank, last) = (self.engine.graph, stack / 4, Move::ALL[stack % 4]);
        let mut columns = mem::take(&mut self.stacks[stack]);
        let top = self.heights[stack] as usize;
        let bottom = top.saturating_sub(BATCH);
        self.heights[stack] = bottom as u32;
        self.worker.counters.expanded += (top - bottom) as u64;
        if blank == graph.goal.blank()
            && let Some(index) =
                columns.states[bottom..top].iter().position(|&state| state == graph.goal)
        {
            self.worker.found_goal((columns.tags[bottom + index] >> SUBTREE_SHIFT) as u16);
        }
        // Tags that allow no move fill up the last vector.
        columns.tags[top..top + MAX_WIDTH].fill(0);
        let batch = bottom..bottom + (top - bottom).next_multiple_of(L::WIDTH);
        for direction in Move::ALL {
            let cell = graph.moves.neighbour(blank as u8, direction);
            if let Some(cell) = cell.filter(|_| direction != last.opposite()) {
                let step =
                    Step { direction, blank, cell: cell.into(), away: away[direction as usize] };
                self.take_step(
                    lanes,
                    step,
                    &columns.states[batch.clone()],
                    &columns.tags[batch.clone()],
                );
            }
        }
        self.stacks[stack] = columns;
    }

    /// Makes one move on every board that allows it, and stacks the children within the bound.
    #[inline(always)]
    fn take_step<L: Lanes>(&mut self, lanes: L, step: Step, states: &[u64], tags: &[u64]) {
        let stack = step.cell * 4 + step.direction as usize;
        let (columns, bottom) = (&mut self.stacks[stack], self.heights[stack] as usize);
        // Rounded to the widest vector, so that memory is the same at every level.
        columns.make_room(bottom + states.len().next_multiple_of(MAX_WIDTH));
        let room = bottom..bottom + states.len();
        let (children, child_tags) = (&mut columns.states[room.clone()], &mut columns.tags[room]);

        let [from, to] = [step.cell, step.blank].map(|cell| 60 - 4 * cell as u64);
        let (from, to, away) = (lanes.splat(from), lanes.splat(to), lanes.splat(step.away));
        let (nibble, one_slack) = (lanes.splat(15), lanes.splat(1 << SLACK_SHIFT));
        let permit_to_sign = lanes.splat(63 - step.direction as u64);
        let (mut kept, mut generated) = (0, 0);
        for (states, tags) in states.chunks_exact(L::WIDTH).zip(tags.chunks_exact(L::WIDTH)) {
            let (state, tag) = (lanes.load(states), lanes.load(tags));
            let tile = lanes.and(lanes.shift_right(state, from), nibble);
            let child = lanes
                .xor(state, lanes.xor(lanes.shift_left(tile, from), lanes.shift_left(tile, to)));
            let child_tag = lanes.subtract(tag, lanes.and(lanes.shift_left(away, tile), one_slack));
            let allowed = lanes.signs(lanes.shift_left(tag, permit_to_sign));
            let within_bound = allowed & !lanes.signs(child_tag);
            lanes.store_selected(child, within_bound, &mut children[kept..]);
            lanes.store_selected(child_tag, within_bound, &mut child_tags[kept..]);
            generated += L::count(allowed);
            kept += L::count(within_bound);
        }
        let transitions = self.engine.transitions;
        for tag in &mut child_tags[..kept] {
            let history = transitions.after(History(*tag as u32), step.direction);
            *tag = *tag >> SUBTREE_SHIFT << SUBTREE_SHIFT | u64::from(history.0);
        }
        self.heights[stack] += kept as u32;
        self.worker.counters.generated += generated as u64;
    }
}

/// A move that a whole batch makes.
#[derive(Clone, Copy)]
struct Step {
    direction: Move,
    blank: usize,
    cell: usize,
    away: u64,
}
