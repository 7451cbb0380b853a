//! The children of one batch, as they go through the views.

use super::stack::{Head, Stack};
use crate::batch::automaton::Transitions;
use slidebench_core::Move;
use slidebench_heuristics::pdb::{Batch, Boards, PatternDatabases, Reader, Request};
use slidebench_search::parts::{MoveTable, State, VectorLevel};
use std::array;

pub(super) struct Children<'a, const PATTERNS: usize, const VIEWS: usize> {
    reader: Reader<'a, PATTERNS, VIEWS>,
    views: usize,
    /// By the blank's cell and a set of moves, a request for each of them.
    requests: [[[Request; 4]; 16]; 32],
    /// For each child that is still within the bound, the request to its first view.
    first: Batch,
    /// Those to its other views: one for every child, then the next for every child.
    others: Batch,
}

impl<'a, const PATTERNS: usize, const VIEWS: usize> Children<'a, PATTERNS, VIEWS> {
    pub(super) fn new<S: State>(
        heuristic: &'a PatternDatabases<S, PATTERNS, VIEWS>,
        moves: &MoveTable,
        level: VectorLevel,
    ) -> Box<Self> {
        let requests = |blank: usize, set: usize| {
            let is_member = |direction: &Move| set >> *direction as usize & 1 == 1;
            let request = |step| Some(Request::new(step, moves.neighbour(blank as u8, step)?));
            let mut requests = Move::ALL.into_iter().filter(is_member).filter_map(request);
            array::from_fn(|_| requests.next().unwrap_or_default())
        };
        Box::new(Self {
            reader: Reader::new(heuristic, level),
            views: heuristic.view_count(),
            requests: array::from_fn(|blank| array::from_fn(|set| requests(blank, set))),
            first: Batch::default(),
            others: Batch::default(),
        })
    }

    /// Lists the moves that the automaton allows, and counts them.
    #[inline(always)]
    pub(super) fn list(&mut self, parents: &[Head]) -> usize {
        let mut count = 0;
        for (board, parent) in parents.iter().enumerate() {
            let (view, allowed) = (parent.slack.tightest(VIEWS), parent.history.allowed());
            let requests = self.requests[usize::from(parent.blank % 32)][allowed];
            let room = &mut self.first.requests[count % (Batch::ROOM / 2)..][..4];
            room.copy_from_slice(&requests.map(|request| request.to(board, view)));
            count += allowed.count_ones() as usize;
        }
        self.first.length = count;
        count
    }

    /// Keeps the children that pass their first view, and asks their others.
    #[inline(always)]
    pub(super) fn try_views(&mut self, parents: &[Head], boards: Boards<'_, PATTERNS, VIEWS>) {
        let (first, mut kept) = (&mut self.first, 0);
        self.reader.answer(boards, first);
        for child in 0..first.length.min(Batch::ROOM) {
            let (request, place) = (first.requests[child], kept % Batch::ROOM);
            (first.requests[place], first.parts[place]) = (request, first.parts[child]);
            kept += usize::from(parents[request.board()].slack.after(request).is_within_bound());
        }
        (first.length, self.others.length) = (kept, (self.views - 1) * kept);
        for other in 1..self.views {
            let others = &mut self.others.requests[(other - 1) * kept..][..kept];
            for (asked, first) in others.iter_mut().zip(&first.requests) {
                *asked = first.to(first.board(), other - usize::from(other <= first.view()));
            }
        }
        self.reader.answer(boards, &mut self.others);
    }

    /// Puts the children that pass all views on `stack`. Each is built before it is judged, since a
    /// branch there would often be guessed wrong.
    #[inline(always)]
    pub(super) fn build(
        &self,
        (parents, boards): (&[Head], Boards<'_, PATTERNS, VIEWS>),
        transitions: Transitions<'_>,
        stack: &mut Stack<PATTERNS, VIEWS>,
    ) {
        let (count, mut kept) = (self.first.length, 0);
        let room = stack.make_room(count);
        let (heads, tiles) = (&mut stack.heads[room.clone()], &mut stack.tiles[room.clone()]);
        let (parts, old_parts) = (&mut stack.parts[room], &boards.parts[..parents.len()]);
        for (child, &first) in self.first.requests[..count].iter().enumerate() {
            let (parent, old_tiles) = (&parents[first.board()], &boards.tiles[first.board()]);
            tiles[kept] = *old_tiles;
            tiles[kept][usize::from(parent.blank % 32)] = old_tiles[first.cell()];
            tiles[kept][first.cell()] = 0;

            parts[kept] = old_parts[first.board()];
            let (parts, mut slack) = (parts[kept].as_flattened_mut(), parent.slack.after(first));
            parts[first.place()] = self.first.parts[child];
            for other in (0..VIEWS - 1).take(self.views - 1) {
                let at = (other * count + child) % Batch::ROOM;
                parts[self.others.requests[at].place()] = self.others.parts[at];
                slack = slack.after(self.others.requests[at]);
            }

            let history = transitions.after(parent.history, first.direction());
            transitions.prefetch(history);
            let (blank, moves) = (first.cell() as u8, parent.moves.saturating_add(1));
            heads[kept] = Head { history, slack, blank, moves, subtree: parent.subtree };
            kept += usize::from(slack.is_within_bound());
        }
        stack.height += kept;
    }
}
