//! The boards reached from each end, and the best meeting of the two.

use slidebench_core::{Path, Stop};
use slidebench_search::{Arrival, Cost, Estimator, MeetingTable, Node, OpenList, Problem};
use slidebench_search::{Quality, StateTable};

/// The side that begins at the start. The opposite of a side is `1 - side`.
pub(crate) const FORWARD: usize = 0;
/// The side that begins at the goal.
pub(crate) const BACKWARD: usize = 1;

pub(crate) struct Sides<'a, H: Estimator> {
    pub(crate) problems: [Problem<'a, H>; 2],
    reached: MeetingTable<'a, H>,
    /// The boards that each side has expanded, which serve only to count those expanded again.
    /// With a consistent heuristic there are none such.
    closed: Option<[StateTable<'a, H>; 2]>,
    /// A board on the cheapest path known.
    meeting: Node<H>,
    /// The cost of that path: U in the papers.
    pub(crate) best_cost: Cost,
}

impl<'a, H: Estimator> Sides<'a, H> {
    pub(crate) fn new(problem: &Problem<'a, H>) -> Result<Self, Stop> {
        let problems = [*problem, problem.reversed()?];
        let mut reached = MeetingTable::new(problem)?;
        for side in [FORWARD, BACKWARD] {
            reached.reach(side, &problems[side].start())?;
        }
        let closed = match problem.quality() {
            Quality::Consistent => None,
            _ => Some([StateTable::new(&problems[0])?, StateTable::new(&problems[1])?]),
        };
        problem.hold(2);
        let meeting = problem.start();
        let best_cost = if problem.is_goal(&meeting) { 0 } else { Cost::MAX };
        Ok(Self { problems, reached, closed, meeting, best_cost })
    }

    /// The node that `side` begins at.
    pub(crate) fn root(&self, side: usize) -> Node<H> {
        self.problems[side].start()
    }

    /// Whether `side` has found a cheaper path to this board since `node` was opened.
    #[inline(always)]
    pub(crate) fn is_superseded(&self, side: usize, node: &Node<H>) -> bool {
        self.reached.is_superseded(side, node)
    }

    /// Expands `node`. Each child that `side` has not reached as cheaply before goes to `open`, and
    /// is a meeting if the other side has reached it.
    #[inline(always)]
    pub(crate) fn expand(
        &mut self,
        side: usize,
        node: &Node<H>,
        mut open: impl FnMut(Node<H>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let problem = &self.problems[side];
        if let Some(closed) = &mut self.closed
            && !close(&mut closed[side], *node)?
        {
            problem.count_reexpansion();
        }
        for child in problem.expand(node)? {
            match self.reached.reach(side, &child)? {
                Arrival::NoBetter => continue,
                Arrival::Meeting(rest) if child.g() + rest < self.best_cost => {
                    (self.meeting, self.best_cost) = (child, child.g() + rest);
                }
                _ => {}
            }
            open(child)?;
        }
        problem.hold(self.reached.count());
        Ok(())
    }

    /// Starts to load what will be asked when the next node in `open` is expanded. The other side's
    /// turn hides the wait.
    #[inline(always)]
    pub(crate) fn look_ahead(&self, open: &OpenList<H>) {
        if let Some(node) = open.peek() {
            self.reached.prefetch_expansion(&node);
        }
    }

    /// The cheapest path known.
    pub(crate) fn best_path(&self) -> Path {
        let [there, back] =
            [FORWARD, BACKWARD].map(|side| self.reached.path_to(side, &self.meeting));
        there.then(&back.reversed())
    }
}

/// Tells whether `node` is new to `closed`. It is out of line, since most searches never call it.
#[inline(never)]
fn close<H: Estimator>(closed: &mut StateTable<H>, node: Node<H>) -> Result<bool, Stop> {
    closed.add(&node)
}
