//! The nodes that wait to be expanded.

use crate::batch::automaton::History;
use slidebench_heuristics::pdb::{Boards, Part, Request};
use std::ops::Range;

/// For each view a byte: how many more moves may raise its value. Past the bound it is negative.
#[derive(Clone, Copy, Default)]
pub(super) struct Slack(u32);

impl Slack {
    /// The slack of views that have these `parts`, with so many moves `left` within the bound.
    pub(super) fn new<const PATTERNS: usize>(parts: &[[Part; PATTERNS]], left: u32) -> Self {
        let of = |view: usize| i8::try_from((left - Part::sum(parts.get(view)?)) / 2).ok();
        Self(u32::from_le_bytes(std::array::from_fn(|view| of(view).unwrap_or(i8::MAX) as u8)))
    }

    /// The first of so many `views` that has the least. One that has no patterns has the most.
    #[inline(always)]
    pub(super) fn tightest(self, views: usize) -> usize {
        let ranks = (0..views).map(|view| usize::from(self.0.to_le_bytes()[view]) << 2 | view);
        ranks.fold(usize::MAX, usize::min) % 4
    }

    #[inline(always)]
    pub(super) fn after(self, answered: Request) -> Self {
        Self(self.0.wrapping_sub(u32::from(answered.rose()) << (8 * answered.view())))
    }

    #[inline(always)]
    pub(super) fn is_within_bound(self) -> bool {
        self.0 & 0x8080_8080 == 0
    }
}

/// A node, less its tiles and parts.
#[derive(Clone, Copy, Default)]
pub(super) struct Head {
    pub(super) history: History,
    pub(super) slack: Slack,
    pub(super) subtree: u16,
    pub(super) blank: u8,
    /// The moves from the root of its subtree.
    pub(super) moves: u8,
}

/// Nodes, as three columns. The first `height` count.
#[derive(Default)]
pub(super) struct Stack<const PATTERNS: usize, const VIEWS: usize> {
    pub(super) heads: Vec<Head>,
    pub(super) tiles: Vec<[u8; 32]>,
    pub(super) parts: Vec<[[Part; PATTERNS]; VIEWS]>,
    pub(super) height: usize,
}

impl<const PATTERNS: usize, const VIEWS: usize> Stack<PATTERNS, VIEWS> {
    /// Makes room for so many `more` nodes, and tells where.
    #[inline(always)]
    pub(super) fn make_room(&mut self, more: usize) -> Range<usize> {
        let room = self.height..self.height + more;
        if self.heads.len() < room.end {
            self.heads.resize(room.end, Head::default());
            self.tiles.resize(room.end, [0; 32]);
            self.parts.resize(room.end, [[Part::default(); PATTERNS]; VIEWS]);
        }
        room
    }

    /// The `most` nodes on top, or all if there are fewer.
    #[inline(always)]
    pub(super) fn top(&self, most: usize) -> (&[Head], Boards<'_, PATTERNS, VIEWS>) {
        let top = self.height.saturating_sub(most)..self.height;
        (
            &self.heads[top.clone()],
            Boards { tiles: &self.tiles[top.clone()], parts: &self.parts[top] },
        )
    }
}
