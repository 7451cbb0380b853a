//! The open nodes of EES, in three orders at once.
//!
//! Nodes in the same [`Position`] tie in every order, and at unit cost there are few positions. So
//! the queues hold groups of nodes. A group that becomes empty stays until it reaches the head.

use super::estimates::Position;
use slidebench_core::{Budget, Stop};
use slidebench_search::{Cost, Deque, Estimator, Node, PriorityQueue};

/// A group by its number, with its f̂.
pub(super) type Candidate = (usize, f64);

/// The best group in each order.
pub(super) struct Best {
    pub(super) least_f: Cost,
    pub(super) by_f: usize,
    pub(super) by_f_hat: Candidate,
    /// Among those whose f̂ is within W times the least.
    pub(super) by_d_hat: Candidate,
}

/// By f, then h.
const CLEANUP: usize = 0;
/// By f̂, then d̂.
const OPEN: usize = 1;
/// By d̂, then f̂.
const FOCAL: usize = 2;
/// Those whose f̂ is too great for `FOCAL`, in the order of `OPEN`.
const OUTSIDE: usize = 3;

/// A key and a second key for ties. A fraction stands as its bits, which are in the same order.
type Key = (u64, u64);
/// The end of a list of nodes.
const NONE: u32 = u32::MAX;
const RECENT_POSITIONS: usize = 1024;

#[derive(Clone, Copy)]
struct Group {
    /// The place of its newest node.
    newest: u32,
    /// Whether it stands in `CLEANUP`, in `OPEN`, and in either `FOCAL` or `OUTSIDE`.
    is_queued: [bool; 3],
}

pub(super) struct Queues<'a, H: Estimator> {
    queues: [PriorityQueue<'a, Key, usize>; 4],
    groups: Deque<'a, Group>,
    /// Each node with its depth and the place of the next in its group, or of the next free place.
    nodes: Deque<'a, (Node<H>, u32, u32)>,
    free: u32,
    /// By a hash of the position: its group, and its f̂ and d̂. A position that loses its place here
    /// merely starts a new group.
    recent: Vec<Option<(Position, usize, Key)>>,
    root: Position,
    weight: f64,
    len: usize,
}

impl<'a, H: Estimator> Queues<'a, H> {
    pub(super) fn new(root: Position, weight: f64, budget: &'a Budget) -> Self {
        let (queues, recent) = ([budget; 4].map(PriorityQueue::new), vec![None; RECENT_POSITIONS]);
        let (groups, nodes) = (Deque::new(budget), Deque::new(budget));
        Self { queues, groups, nodes, free: NONE, recent, root, weight, len: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn push(&mut self, node: Node<H>, position: Position) -> Result<(), Stop> {
        let (number, (f_hat, d_hat)) = self.group_at(position)?;
        let Group { newest, is_queued } = self.groups[number];
        let newest = self.store((node, position.depth as u32, newest))?;
        self.groups[number] = Group { newest, is_queued: [true; 3] };
        let keys = [(node.f(), node.h()), (f_hat, d_hat), (d_hat, f_hat)];
        for queue in [CLEANUP, OPEN, FOCAL] {
            if !is_queued[queue] {
                self.queues[queue].push(keys[queue], number)?;
            }
        }
        Ok(())
    }

    /// Takes the newest node of a group that has one, and returns it with its depth.
    #[inline]
    pub(super) fn take(&mut self, group: usize) -> (Node<H>, u64) {
        let place = self.groups[group].newest;
        let (node, depth, next) = &mut self.nodes[place as usize];
        self.groups[group].newest = std::mem::replace(next, self.free);
        (self.free, self.len) = (place, self.len - 1);
        (*node, (*depth).into())
    }

    #[inline]
    pub(super) fn best(&mut self) -> Result<Option<Best>, Stop> {
        let Some((((least_f, _), by_f), ((f_hat, _), number))) =
            self.head(CLEANUP)?.zip(self.head(OPEN)?)
        else {
            return Ok(None);
        };
        let by_f_hat = (number, f64::from_bits(f_hat));
        let by_d_hat = self.head_of_focal(self.weight * by_f_hat.1)?.unwrap_or(by_f_hat);
        Ok(Some(Best { least_f, by_f, by_f_hat, by_d_hat }))
    }

    /// The limit on f̂ moves both ways, so groups may have to enter `FOCAL` first, or to leave it.
    #[inline(always)]
    fn head_of_focal(&mut self, limit: f64) -> Result<Option<Candidate>, Stop> {
        while let Some(((f_hat, d_hat), number)) = self.head(OUTSIDE)?
            && f_hat <= limit.to_bits()
        {
            self.queues[OUTSIDE].pop()?;
            self.queues[FOCAL].push((d_hat, f_hat), number)?;
        }
        while let Some(((d_hat, f_hat), number)) = self.head(FOCAL)? {
            if f_hat <= limit.to_bits() {
                return Ok(Some((number, f64::from_bits(f_hat))));
            }
            self.queues[FOCAL].pop()?;
            self.queues[OUTSIDE].push((f_hat, d_hat), number)?;
        }
        Ok(None)
    }

    /// The first group of `queue` that has nodes.
    #[inline(always)]
    fn head(&mut self, queue: usize) -> Result<Option<(Key, usize)>, Stop> {
        while let Some(&(key, number)) = self.queues[queue].peek() {
            let group = &mut self.groups[number];
            if group.newest != NONE {
                return Ok(Some((key, number)));
            }
            group.is_queued[queue.min(FOCAL)] = false;
            self.queues[queue].pop()?;
        }
        Ok(None)
    }

    #[inline(always)]
    fn group_at(&mut self, position: Position) -> Result<(usize, Key), Stop> {
        let recent = &mut self.recent[position.hash() % RECENT_POSITIONS];
        if let Some((_, number, key)) = recent.filter(|(seen, ..)| *seen == position) {
            return Ok((number, key));
        }
        let ((f_hat, d_hat), number) = (position.corrected(self.root), self.groups.len());
        self.groups.push(Group { newest: NONE, is_queued: [false; 3] })?;
        let (_, _, key) = recent.insert((position, number, (f_hat.to_bits(), d_hat.to_bits())));
        Ok((number, *key))
    }

    #[inline(always)]
    fn store(&mut self, entry: (Node<H>, u32, u32)) -> Result<u32, Stop> {
        self.len += 1;
        if self.free == NONE {
            self.nodes.push(entry)?;
            return u32::try_from(self.nodes.len())
                .map(|len| len - 1)
                .map_err(|_| Stop::MemoryLimit);
        }
        let place = self.free;
        (.., self.free) = std::mem::replace(&mut self.nodes[place as usize], entry);
        Ok(place)
    }
}
