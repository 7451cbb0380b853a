//! The fast beam, a layer at a time.

use super::ancestry::Ancestry;
use super::recent::Recent;
use super::select::{Tally, select};
use super::{Brood, Guide, NO_CHILD, Pick, Score};
use rayon::prelude::*;
use slidebench_core::{Budget, Counters, Path, Stop};
use slidebench_search::parts::memory;
use std::mem;

/// How many boards are built and then expanded at a time, so that they stay in the cache.
const CHUNK: usize = 128;
/// The boards that several threads take between two looks at the budget.
const WAVE: usize = 1 << 14;
/// However narrow a beam is, it remembers about so many boards.
const LEAST_MEMORY: usize = 1 << 13;

/// The boards of one layer, and their children.
struct Layer<Node> {
    nodes: Vec<Node>,
    broods: Vec<Brood>,
}

impl<Node> Layer<Node> {
    #[inline]
    fn write_child(&self, guide: &impl Guide<Node = Node>, pick: Pick, child: &mut Node) {
        let (parent, brood) = (&self.nodes[pick.parent()], &self.broods[pick.parent()]);
        guide.child(parent, brood, pick.direction(), child);
    }
}

/// A beam search under way. It keeps the boards that [`Beam`](super::Beam) keeps, on any number of
/// threads, except that it may keep a board again that it has long forgotten.
pub struct Layers<'a, G: Guide> {
    guide: &'a G,
    budget: &'a Budget,
    is_parallel: bool,
    layer: Layer<G::Node>,
    /// The layer before, whose room the next one takes.
    parents: Layer<G::Node>,
    picks: Vec<Pick>,
    /// The number of the layer's children, and the span of their scores.
    tally: Tally,
    may_have_goal: bool,
    recent: Recent,
    ancestry: Ancestry,
    /// The boards kept so far.
    kept: usize,
    /// The least score so far, and the depth and the boards kept when it came.
    record: (Score, usize, usize),
}

impl<'a, G: Guide> Layers<'a, G> {
    /// Expands the start. If `is_parallel`, the threads of the current rayon pool share the work.
    pub fn new(guide: &'a G, is_parallel: bool, budget: &'a Budget) -> Self {
        let (start, fingerprint) = guide.start();
        let mut layer = Layer { nodes: vec![start], broods: vec![Brood::EMPTY] };
        let may_have_goal = guide.expand(&layer.nodes, &mut layer.broods);
        Self {
            guide,
            budget,
            is_parallel,
            tally: Tally::of(&layer.broods),
            layer,
            parents: Layer { nodes: Vec::new(), broods: Vec::new() },
            picks: Vec::new(),
            may_have_goal,
            recent: Recent::new(fingerprint),
            ancestry: Ancestry::default(),
            kept: 1,
            record: (NO_CHILD, 0, 0),
        }
    }

    /// Goes on to the goal. Before each layer, `width` sees the search, and says how many children
    /// to take. With none, the search gives up.
    ///
    /// # Errors
    /// If a limit is reached, or a layer is empty.
    pub fn search(
        mut self,
        counters: &mut Counters,
        mut width: impl FnMut(&Self, &Counters) -> usize,
    ) -> Result<Path, Stop> {
        if self.guide.is_goal(&self.layer.nodes[0]) {
            return Ok(Path::default());
        }
        counters.expanded += 1;
        counters.generated += self.tally.children as u64;
        loop {
            counters.hold(self.layer.nodes.len() + self.tally.children);
            let width = width(&self, counters);
            if let Some(goal) = self.goal() {
                return Ok(self.path_to(self.depth(), goal.parent()).then(&[goal.direction()]));
            }
            self.pick(width)?;
            self.deepen(counters)?;
        }
    }

    /// The number of moves to the boards of this layer.
    pub fn depth(&self) -> usize {
        self.ancestry.depth()
    }

    /// The boards of this layer.
    pub fn nodes(&self) -> &[G::Node] {
        &self.layer.nodes
    }

    /// The children of each.
    pub fn broods(&self) -> &[Brood] {
        &self.layer.broods
    }

    /// The number of their children.
    pub fn children(&self) -> usize {
        self.tally.children
    }

    /// Where each board came from, unless this is the first layer.
    pub fn picks(&self) -> &[Pick] {
        &self.picks
    }

    /// The path to the board in `place` of the layer at `depth`, which is this one or an earlier.
    pub fn path_to(&self, depth: usize, place: usize) -> Path {
        self.ancestry.path_to(depth, place)
    }

    /// For how many layers the least score has not fallen.
    pub fn stalled_for(&self) -> usize {
        self.depth() - self.record.1
    }

    /// The first child of this layer that is a goal.
    pub fn goal(&self) -> Option<Pick> {
        let Layer { nodes, broods } = &self.layer;
        let suspects = if self.may_have_goal { 0..4 * nodes.len() } else { 0..0 };
        let children = suspects.map(|child| Pick::new(child / 4, child % 4));
        children.filter(|child| child.score(broods) != NO_CHILD).find(|child| {
            let mut node = nodes[0];
            self.layer.write_child(self.guide, *child, &mut node);
            self.guide.is_goal(&node)
        })
    }

    /// Chooses the children that are to be the next layer.
    fn pick(&mut self, width: usize) -> Result<(), Stop> {
        if width == 0 {
            return Err(Stop::GaveUp);
        } else if self.tally.least < self.record.0 {
            self.record = (self.tally.least, self.depth(), self.kept);
        }
        select(&self.layer.broods, self.tally, width, &mut self.picks, self.budget)?;
        self.budget.check_time()?;
        // To get out of a stall, a beam must remember all that it has tried there.
        let since_record = self.kept - self.record.2 + self.picks.len();
        let wanted = (since_record / 2).max(self.picks.len()).max(LEAST_MEMORY.min(4 * self.kept));
        self.recent.reserve(wanted, self.budget)?;
        self.recent.keep_new(&mut self.picks, &self.layer.broods);
        self.kept += self.picks.len();
        if self.picks.is_empty() { Err(Stop::GaveUp) } else { Ok(()) }
    }

    /// Builds the picked children, and expands them.
    fn deepen(&mut self, counters: &mut Counters) -> Result<(), Stop> {
        self.ancestry.push(&self.picks, self.budget)?;
        mem::swap(&mut self.layer, &mut self.parents);
        let Self { guide, budget, layer, parents, picks, .. } = self;
        memory::refill(&mut layer.nodes, picks.len(), parents.nodes[0], budget)?;
        memory::refill(&mut layer.broods, picks.len(), Brood::EMPTY, budget)?;

        let grow = |picks: &[Pick], nodes: &mut [G::Node], broods: &mut [Brood]| {
            for (pick, node) in picks.iter().zip(&mut *nodes) {
                parents.write_child(*guide, *pick, node);
            }
            let may_have_goal = guide.expand(nodes, broods);
            (Tally::of(broods), may_have_goal)
        };
        let sum = |one: (Tally, bool), other: (Tally, bool)| (one.0.and(other.0), one.1 | other.1);
        let mut total = (Tally::NONE, false);
        let size = if self.is_parallel && picks.len() > CHUNK { WAVE } else { CHUNK };
        let waves = picks.chunks(size).zip(layer.nodes.chunks_mut(size));
        for ((picks, nodes), broods) in waves.zip(layer.broods.chunks_mut(size)) {
            budget.check_nodes(counters.generated)?;
            budget.check_time()?;
            let wave = if size == CHUNK {
                grow(picks, nodes, broods)
            } else {
                let nodes = nodes.par_chunks_mut(CHUNK);
                let chunks = (picks.par_chunks(CHUNK), nodes, broods.par_chunks_mut(CHUNK));
                let grown =
                    chunks.into_par_iter().map(|(picks, nodes, broods)| grow(picks, nodes, broods));
                grown.reduce(|| (Tally::NONE, false), sum)
            };
            counters.expanded += picks.len() as u64;
            counters.generated += wave.0.children as u64;
            total = sum(total, wave);
        }
        (self.tally, self.may_have_goal) = total;
        Ok(())
    }
}
