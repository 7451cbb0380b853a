//! The open nodes of EES, in three orders at once.
//!
//! The queues hold the nodes' numbers. A node that has been taken stays in the other queues until
//! it reaches their head.

use super::estimates::Corrected;
use slidebench_core::{Budget, Stop};
use slidebench_search::{Cost, Deque, Estimator, Node, PriorityQueue};

/// A node by its number, with its f̂.
pub(super) type Candidate = (usize, f64);

/// The best node in each order.
pub(super) struct Best {
    pub(super) least_f: Cost,
    pub(super) by_f: usize,
    pub(super) by_f_hat: Candidate,
    /// Among those whose f̂ is within W times the least.
    pub(super) by_d_hat: Candidate,
}

/// The numbers of nodes, by a key and a second key for ties. A fraction stands as its bits, which
/// are in the same order as the numbers.
type Queue<'a> = PriorityQueue<'a, Key, usize>;
type Key = (u64, u64);

pub(super) struct Queues<'a, H: Estimator> {
    /// Every node ever pushed, with its depth.
    nodes: Deque<'a, (Node<H>, u64)>,
    is_open: Deque<'a, bool>,
    /// All open nodes, by f and then h.
    cleanup: Queue<'a>,
    /// Those that have been cheap enough for `focal`, by f̂ and then d̂.
    open: Queue<'a>,
    /// By d̂ and then f̂.
    focal: Queue<'a>,
    /// Those whose f̂ is too great for `focal`, by f̂ and then d̂.
    outside: Queue<'a>,
    weight: f64,
    /// W times the least f̂, when that was last looked at.
    limit: f64,
}

impl<'a, H: Estimator> Queues<'a, H> {
    pub(super) fn new(weight: f64, budget: &'a Budget) -> Self {
        let [cleanup, open, focal, outside] = [budget; 4].map(Queue::new);
        let (nodes, is_open) = (Deque::new(budget), Deque::new(budget));
        Self { nodes, is_open, cleanup, open, focal, outside, weight, limit: 0.0 }
    }

    /// How many nodes are held, open or not.
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub(super) fn push(&mut self, node: Node<H>, depth: u64, guess: Corrected) -> Result<(), Stop> {
        let (number, key) = (self.nodes.len(), (guess.f_hat.to_bits(), guess.d_hat.to_bits()));
        self.nodes.push((node, depth))?;
        self.is_open.push(true)?;
        self.cleanup.push((node.f(), node.h()), number)?;
        if guess.f_hat <= self.limit {
            self.admit(key, number)
        } else {
            self.outside.push(key, number)
        }
    }

    /// Takes a node out, and returns it with its depth.
    pub(super) fn take(&mut self, number: usize) -> (Node<H>, u64) {
        self.is_open[number] = false;
        self.nodes[number]
    }

    #[inline]
    pub(super) fn best(&mut self) -> Result<Option<Best>, Stop> {
        let Some(((least_f, _), by_f)) = head(&mut self.cleanup, &self.is_open)? else {
            return Ok(None);
        };
        let heads = [head(&mut self.open, &self.is_open)?, head(&mut self.outside, &self.is_open)?];
        let Some(((f_hat, _), number)) = heads.into_iter().flatten().min_by_key(|head| head.0)
        else {
            return Ok(None);
        };
        let by_f_hat = (number, f64::from_bits(f_hat));
        self.limit = self.weight * by_f_hat.1;
        let by_d_hat = self.head_of_focal()?.unwrap_or(by_f_hat);
        Ok(Some(Best { least_f, by_f, by_f_hat, by_d_hat }))
    }

    /// The limit moves both ways, so nodes may have to enter `focal` first, or to leave it.
    #[inline]
    fn head_of_focal(&mut self) -> Result<Option<Candidate>, Stop> {
        let limit = self.limit.to_bits();
        while let Some((key, number)) = head(&mut self.outside, &self.is_open)?
            && key.0 <= limit
        {
            self.outside.pop()?;
            self.admit(key, number)?;
        }
        while let Some(((d_hat, f_hat), number)) = head(&mut self.focal, &self.is_open)? {
            if f_hat <= limit {
                return Ok(Some((number, f64::from_bits(f_hat))));
            }
            self.focal.pop()?;
            self.outside.push((f_hat, d_hat), number)?;
        }
        Ok(None)
    }

    #[inline]
    fn admit(&mut self, (f_hat, d_hat): Key, number: usize) -> Result<(), Stop> {
        self.open.push((f_hat, d_hat), number)?;
        self.focal.push((d_hat, f_hat), number)
    }
}

/// The first node of `queue` that is still open.
#[inline(always)]
fn head(queue: &mut Queue, is_open: &Deque<bool>) -> Result<Option<(Key, usize)>, Stop> {
    while queue.peek().is_some_and(|&(_, number)| !is_open[number]) {
        queue.pop()?;
    }
    Ok(queue.peek().copied())
}
