//! Turns the redundant sequences into the automaton that spots them.

use super::sequences::Sequence;
use slidebench_core::{Move, Shape};
use std::collections::VecDeque;

const MISSING: u32 = u32::MAX;
const FORBIDDEN: u32 = u32::MAX - 1;

/// The prefixes of redundant sequences, as the next prefix for each move. The first nodes are the
/// empty prefix in each cell.
pub(super) struct Trie(Vec<[u32; 4]>);

impl Trie {
    pub(super) fn of(shape: Shape, sequences: &[Vec<Sequence>]) -> Self {
        let mut trie = Self(vec![[MISSING; 4]; shape.cells()]);
        for (cell, sequences) in sequences.iter().enumerate() {
            for direction in Move::ALL {
                let once = Sequence::EMPTY.then(direction as usize);
                let is_legal = shape.neighbour(cell, direction).is_some();
                trie.forbid(
                    cell,
                    if is_legal { once.then(direction.opposite() as usize) } else { once },
                );
            }
            sequences.iter().for_each(|&sequence| trie.forbid(cell, sequence));
        }
        trie
    }

    fn forbid(&mut self, cell: usize, sequence: Sequence) {
        let mut node = cell;
        for direction in Sequence(sequence.0 >> 2).moves() {
            if self.0[node][direction as usize] == MISSING {
                self.0[node][direction as usize] = self.0.len() as u32;
                self.0.push([MISSING; 4]);
            }
            node = self.0[node][direction as usize] as usize;
        }
        self.0[node][sequence.0 as usize & 3] = FORBIDDEN;
    }

    /// The rows of the automaton. Short prefixes are visited the most, so
    /// they lie together at the front.
    pub(super) fn into_rows(mut self, shape: Shape) -> Vec<[u32; 4]> {
        let shortest_first = self.complete(shape);
        let mut rows = vec![0; self.0.len()];
        shortest_first.iter().zip(shape.cells() as u32..).for_each(|(&node, row)| rows[node] = row);
        let history = |node: u32| {
            let Some(nexts) = self.0.get(node as usize) else { return 0 };
            nexts.iter().rev().fold(rows[node as usize], |history, &next| {
                history << 1 | u32::from(next != FORBIDDEN)
            })
        };
        let starts = (0..shape.cells()).map(|cell| [history(cell as u32); 4]);
        starts.chain(shortest_first.iter().map(|&node| self.0[node].map(history))).collect()
    }

    /// Fills in the missing moves from each prefix's longest suffix (Aho and Corasick, 1975), and
    /// returns the prefixes from the shortest.
    fn complete(&mut self, shape: Shape) -> Vec<usize> {
        let neighbours = |cell| {
            Move::ALL.map(|direction| {
                shape.neighbour(cell, direction).map_or(FORBIDDEN, |next| next as u32)
            })
        };
        let mut waiting: VecDeque<_> = (0..shape.cells()).map(|cell| (cell, None)).collect();
        let mut order = Vec::new();
        while let Some((node, suffix)) = waiting.pop_front() {
            order.push(node);
            let fallbacks =
                suffix.map_or_else(|| neighbours(node), |suffix: u32| self.0[suffix as usize]);
            for (next, fallback) in self.0[node].iter_mut().zip(fallbacks) {
                match *next {
                    MISSING => *next = fallback,
                    FORBIDDEN => {}
                    child => waiting.push_back((child as usize, Some(fallback))),
                }
            }
        }
        order
    }
}
