//! The boards reached from each end, and the best meeting of the two.

use slidebench_core::{Path, Stop};
use slidebench_search::{Cost, Estimator, Node, OpenList, Problem, Quality, StateTable};

/// The side that begins at the start. The other is `1 - FORWARD`.
pub(crate) const FORWARD: usize = 0;
/// The side that begins at the goal.
pub(crate) const BACKWARD: usize = 1;

pub(crate) struct Sides<'a, H: Estimator> {
    pub(crate) problems: [Problem<'a, H>; 2],
    reached: [StateTable<'a, H, Label>; 2],
    /// The greatest g that each side has reached.
    reaches: [Cost; 2],
    /// A board on the cheapest path known.
    meeting: Node<H>,
    /// The cost of that path: U in the papers.
    pub(crate) best_cost: Cost,
}

/// A board's least g so far, and in the lowest bit whether it has ever been expanded.
#[derive(Clone, Copy, Default)]
struct Label(u64);

impl Label {
    fn new(g: Cost, was_expanded: bool) -> Self {
        Self(g << 1 | u64::from(was_expanded))
    }

    fn g(self) -> Cost {
        self.0 >> 1
    }

    fn was_expanded(self) -> bool {
        self.0 & 1 == 1
    }
}

impl<'a, H: Estimator> Sides<'a, H> {
    pub(crate) fn new(problem: &Problem<'a, H>) -> Result<Self, Stop> {
        let problems = [*problem, problem.reversed()?];
        let mut reached = [StateTable::new(&problems[0])?, StateTable::new(&problems[1])?];
        for (table, problem) in reached.iter_mut().zip(&problems) {
            table.insert(&problem.start(), Label::new(0, false))?;
        }
        problem.hold(2);
        let meeting = problem.start();
        let best_cost = if problem.is_goal(&meeting) { 0 } else { Cost::MAX };
        Ok(Self { problems, reached, reaches: [0; 2], meeting, best_cost })
    }

    /// The node that `side` begins at.
    pub(crate) fn root(&self, side: usize) -> Node<H> {
        self.problems[side].start()
    }

    /// Whether `side` has found a cheaper path to this board since `node` was opened.
    #[inline]
    pub(crate) fn is_superseded(&self, side: usize, node: &Node<H>) -> bool {
        self.reached[side].get(node).is_some_and(|label| label.g() < node.g())
    }

    /// Expands `node`, unless it is superseded. Each child that `side` has not reached as cheaply
    /// before goes to `open`, and is a meeting if the other side has reached it.
    #[inline(always)]
    pub(crate) fn expand(
        &mut self,
        side: usize,
        node: &Node<H>,
        mut open: impl FnMut(Node<H>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let problem = &self.problems[side];
        let [forward, backward] = &mut self.reached;
        let (own, other) = if side == FORWARD { (forward, backward) } else { (backward, forward) };
        // A board that is surely beyond the other side's reach need not be looked up there.
        let can_tell = problem.quality() >= Quality::Admissible;
        let other_reach = if can_tell { self.reaches[1 - side] } else { Cost::MAX };
        let close = |label: Option<Label>| {
            if label.filter(|label| label.g() == node.g())?.was_expanded() {
                problem.count_reexpansion();
            }
            Some(Label::new(node.g(), true))
        };
        if !own.update(node, close)? {
            return Ok(());
        }
        for child in problem.expand(node)? {
            let improve = |label: Option<Label>| match label {
                Some(label) if label.g() <= child.g() => None,
                _ => Some(Label::new(child.g(), label.is_some_and(Label::was_expanded))),
            };
            if own.update(&child, improve)? {
                self.reaches[side] = child.g().max(self.reaches[side]);
                if child.h() <= other_reach
                    && let Some(rest) = other.get(&child)
                    && child.g() + rest.g() < self.best_cost
                {
                    (self.meeting, self.best_cost) = (child, child.g() + rest.g());
                }
                open(child)?;
            }
        }
        problem.hold(own.len() + other.len());
        Ok(())
    }

    /// Starts to load what will be asked about the next node in `open`, which is of `side`. The
    /// other side's turn hides the wait.
    #[inline(always)]
    pub(crate) fn look_ahead(&self, side: usize, open: &mut OpenList<H>) {
        if let Some(node) = open.look_ahead().filter(|node| node.h() <= self.reaches[1 - side]) {
            self.reached[1 - side].prefetch_successors(&node);
        }
    }

    /// The cheapest path known.
    pub(crate) fn best_path(&self) -> Path {
        let [there, back] = self.reached.each_ref().map(|reached| reached.path_to(&self.meeting));
        there.then(&back.reversed())
    }
}
