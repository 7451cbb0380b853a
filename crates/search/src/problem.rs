//! A puzzle as a search sees it.

use crate::ledger::Ledger;
use crate::parts::{Mark, Marked, MoveTable, State, Step};
use crate::{Cost, Estimator, Graph, Node, Quality, Update, Weight};
use slidebench_core::{
    Board, Budget, Counters, Expansion, Memory, Metric, Move, Outlook, Path, Puzzle, Shape, Stop,
};

/// The start, the goal test, and successors with their costs and estimates.
///
/// It hides how boards are encoded. It also counts what is expanded and generated, keeps the
/// limits, and shows each expansion to the observer, so that a search need do none of that.
pub struct Problem<'a, H: Estimator> {
    pub(crate) graph: &'a Graph<H>,
    /// The graph's moves. Every expansion reads them, and having them here saves a load.
    pub(crate) moves: &'a MoveTable,
    /// The graph from the goal to the start, if the algorithm has asked for it.
    pub(crate) reverse: Option<&'a Graph<H>>,
    pub(crate) ledger: &'a Ledger<'a>,
    pub(crate) terms: Terms<'a>,
}

impl<H: Estimator> Copy for Problem<'_, H> {}

impl<H: Estimator> Clone for Problem<'_, H> {
    fn clone(&self) -> Self {
        *self
    }
}

/// What does not depend on the heuristic's type.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) quality: Quality,
    /// Whether the search promises a shortest path, so that its bounds can be believed.
    pub(crate) is_optimal: bool,
    pub(crate) is_backward: bool,
}

/// Searching.
impl<H: Estimator> Problem<'_, H> {
    /// The node to begin at.
    #[inline]
    pub fn start(&self) -> Node<H> {
        self.graph.start
    }

    /// Whether `node` is the goal.
    #[inline]
    pub fn is_goal(&self, node: &Node<H>) -> bool {
        node.state == self.graph.goal
    }

    /// The successors of `parent`, less the one that would undo its last move. Each is made,
    /// estimated and counted only when it is asked for.
    ///
    /// # Errors
    /// If a limit has been reached, the user has cancelled, or the heuristic is at fault.
    #[inline(always)]
    pub fn expand<'n>(
        &'n self,
        parent: &'n Node<H>,
    ) -> Result<impl ExactSizeIterator<Item = Node<H>> + 'n, Stop> {
        self.count_expansion(parent, true)?;
        let (graph, moves, generated) = (self.graph, self.moves, &self.ledger.generated);
        Ok(moves.steps(parent.blank, parent.mark).as_slice().iter().map(
            #[inline(always)]
            move |&step| {
                generated.set(generated.get() + 1);
                graph.estimated(parent.step(step, |tile| moves.costs().of(tile)))
            },
        ))
    }

    /// Expands all `parents`, and hands each successor to `visit`. A heuristic that takes batches
    /// is called once for all of them.
    ///
    /// # Errors
    /// Those of [`expand`](Self::expand) and of `visit`.
    pub fn expand_all(
        &self,
        parents: &[Node<H>],
        mut visit: impl FnMut(Node<H>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if H::IS_FOREIGN && self.graph.heuristic.prefers_batches() {
            return self.expand_as_batch(parents)?.into_iter().try_for_each(visit);
        }
        parents.iter().try_for_each(|parent| self.expand(parent)?.try_for_each(&mut visit))
    }

    /// The one successor that `direction` leads to, unless it takes the blank off the board. It
    /// counts as generated.
    pub fn child(&self, parent: &Node<H>, direction: Move) -> Option<Node<H>> {
        let cell = self.graph.moves.neighbour(parent.blank, direction)?;
        self.ledger.generated.update(|generated| generated + 1);
        Some(self.graph.child(parent, Step { cell, mark: Mark::by(direction) }))
    }

    /// The same puzzle from the goal to the start. Its work counts with this one's.
    ///
    /// # Errors
    /// Unless the algorithm has asked for a heuristic towards both ends, or for none.
    pub fn reversed(&self) -> Result<Self, Stop> {
        let missing = "to search backward, an algorithm must set GUIDANCE to TowardsBothEnds";
        let graph = self.reverse.ok_or_else(|| Stop::Failed(missing.into()))?;
        let terms = Terms { is_backward: !self.terms.is_backward, ..self.terms };
        Ok(Self { graph, reverse: Some(self.graph), terms, ..*self })
    }

    #[inline(always)]
    pub(crate) fn successor(&self, parent: &Node<H>, step: Step) -> Node<H> {
        self.graph.estimated(parent.step(step, |tile| self.moves.costs().of(tile)))
    }

    #[inline(always)]
    pub(crate) fn count_expansion(&self, parent: &Node<H>, is_in_turn: bool) -> Result<(), Stop> {
        if self.ledger.is_check_due() {
            self.check_and_observe(*parent, is_in_turn)?;
        }
        self.ledger.expanded.update(|expanded| expanded + 1);
        Ok(())
    }

    /// Checks the heuristics and the budget, and shows `node` to any observer. One test in the
    /// caller stands for all three, so an absent observer costs nothing.
    #[cold]
    #[inline(never)]
    fn check_and_observe(&self, node: Node<H>, is_in_turn: bool) -> Result<(), Stop> {
        self.check_heuristics()?;
        self.ledger.check_budget()?;
        if self.budget().is_observed() { self.show_expansion(&node, is_in_turn) } else { Ok(()) }
    }

    pub(crate) fn check_heuristics(&self) -> Result<(), Stop> {
        let mut graphs = [self.graph].into_iter().chain(self.reverse);
        let fault = graphs.find_map(|graph| graph.heuristic.fault());
        fault.map_or(Ok(()), |fault| Err(Stop::Failed(fault.into())))
    }

    fn expand_as_batch(&self, parents: &[Node<H>]) -> Result<Vec<Node<H>>, Stop> {
        let (most, cells) = (3 * parents.len() + 1, self.graph.shape().cells());
        let bytes_each = size_of::<(Node<H>, Update<H>, Board, f64)>() + cells;
        self.budget().check_memory(most * bytes_each)?;
        let (mut children, mut updates) = (Vec::with_capacity(most), Vec::with_capacity(most));
        for parent in parents {
            self.count_expansion(parent, false)?;
            for &step in self.graph.steps(parent) {
                let (child, slide) = parent.step(step, |tile| self.graph.moves.costs().of(tile));
                self.ledger.generated.update(|generated| generated + 1);
                children.push(child);
                updates.push((child.estimate, child.state, slide));
            }
        }
        self.graph.heuristic.update_all(&mut updates);
        children.iter_mut().zip(updates).for_each(|(child, update)| child.estimate = update.0);
        Ok(children)
    }
}

/// What is known about the puzzle.
impl<'a, H: Estimator> Problem<'a, H> {
    /// The puzzle as it was given, also if this problem is the [reversed](Self::reversed) one.
    pub fn puzzle(&self) -> &'a Puzzle {
        self.terms.puzzle
    }

    /// What the heuristic declares.
    pub fn quality(&self) -> Quality {
        self.terms.quality
    }

    /// The board of `node`, as plain tiles. This allocates, so it is slow.
    pub fn board(&self, node: &Node<H>) -> Board {
        let mut board = self.puzzle().start().clone();
        node.state.unpack_into(&mut board);
        board
    }

    /// A node for any `board` that can reach the goal, with g at 0 and h from scratch.
    pub fn node(&self, board: &Board) -> Option<Node<H>> {
        Puzzle::new(board.clone(), self.puzzle().goal().clone())
            .ok()
            .filter(Puzzle::is_solvable)?;
        let state = State::pack(board);
        Some(Node::restored(
            Marked::new(state, Mark::START),
            0,
            self.graph.heuristic.evaluate(state),
        ))
    }

    /// The cost of the cheapest move: ε in the papers.
    pub fn least_move_cost(&self) -> Cost {
        self.graph.moves.costs().least()
    }

    /// The cost of a path from the start, as far as it stays on the board.
    pub fn cost_of(&self, path: &[Move]) -> Cost {
        let (moves, mut node) = (&self.graph.moves, self.start());
        for &direction in path {
            let Some(cell) = moves.neighbour(node.blank, direction) else { break };
            let step = Step { cell, mark: Mark::by(direction) };
            (node, _) = node.step(step, |tile| moves.costs().of(tile));
        }
        node.g()
    }

    /// The number that `cost` stands for under the puzzle's metric.
    pub fn number(&self, cost: Cost) -> f64 {
        self.graph.moves.costs().number(cost)
    }

    /// An estimate of how many moves `node` is from the goal, whatever they cost: d in the papers.
    /// At unit cost it is h, and otherwise the Manhattan distance.
    pub fn moves_left(&self, node: &Node<H>) -> u64 {
        if self.puzzle().metric() == Metric::Unit {
            return node.h();
        }
        let manhattan = self.ledger.manhattan[usize::from(self.terms.is_backward)]
            .get_or_init(|| distances_to(self.graph.goal, self.graph.shape()));
        let cells = self.graph.shape().cells();
        let distance = |cell| manhattan[cell * cells + usize::from(node.state.tile(cell))];
        (0..cells).map(|cell| u64::from(distance(cell))).sum()
    }

    /// `weight` in the form that orders this problem's nodes.
    pub fn weight(&self, weight: f64) -> Weight {
        Weight::new(weight, self.graph.moves.costs())
    }
}

/// Reporting.
impl<'a, H: Estimator> Problem<'a, H> {
    /// The budget, to ask before a large allocation or to report a counter of one's own.
    #[inline]
    pub fn budget(&self) -> &'a Budget {
        self.ledger.budget
    }

    /// How many boards have been generated so far, the start included.
    pub fn generated(&self) -> u64 {
        self.ledger.generated.get()
    }

    /// Notes that the search holds `boards` now, for the column `peak_states`.
    #[inline]
    pub fn hold(&self, boards: usize) {
        self.ledger.hold(boards);
    }

    /// Notes that the board about to be expanded has been expanded before.
    #[inline]
    pub fn count_reexpansion(&self) {
        self.ledger.reexpanded.update(|reexpanded| reexpanded + 1);
    }

    /// Notes that any path not yet found costs at least `bound`. It is believed only of a search
    /// that guarantees the shortest path.
    #[inline]
    pub fn report_bound(&self, bound: Cost) {
        let Terms { is_optimal, puzzle, .. } = self.terms;
        if self.ledger.raise_bound(bound) && is_optimal && puzzle.metric() == Metric::Unit {
            self.budget().report_bound(bound.try_into().unwrap_or(u32::MAX));
        }
    }

    /// Offers a path that is better than any before it, as the answer should a limit be reached.
    ///
    /// # Errors
    /// If a limit has been reached already, or the heuristic is at fault.
    pub fn offer(&self, path: Path) -> Result<(), Stop> {
        self.check_heuristics()?;
        self.budget().offer(path, &self.ledger.counters())
    }
}

/// Being watched. A trace takes a board to be open until it is expanded, unless it is told more.
/// With nobody watching, these do nothing.
impl<H: Estimator> Problem<'_, H> {
    /// Notes that from now on the search expands no node that is so many `moves` from its root.
    pub fn report_depth_limit(&self, moves: u32) {
        if let Some(mut observer) = self.budget().observer() {
            observer.limits_depth(moves);
        }
    }

    /// Notes that the search gives up every open node but those that it has `kept`.
    pub fn report_kept(&self, kept: &[Node<H>]) {
        if let Some(mut observer) = self.budget().observer() {
            let boards = kept.iter().map(|node| self.board(node)).collect();
            observer.keeps_only(boards, self.terms.is_backward);
        }
    }

    /// Shows the expansion of `node`, whose successors the search takes in turn or all at once.
    #[inline(never)]
    fn show_expansion(&self, node: &Node<H>, is_in_turn: bool) -> Result<(), Stop> {
        let Some(mut observer) = self.budget().observer() else { return Ok(()) };
        let mut expansion = Expansion::of(self.board(node));
        (expansion.g, expansion.h) = (self.number(node.g()), self.number(node.h()));
        (expansion.last_move, expansion.is_backward) = (node.last_move(), self.terms.is_backward);
        observer.expands(&expansion, &|| self.outlook(node, is_in_turn))
    }

    fn outlook(&self, node: &Node<H>, is_in_turn: bool) -> Outlook {
        let children = self.graph.steps(node).iter().map(|&step| self.successor(node, step));
        let described = |child: Node<H>| Some((child.last_move()?, self.number(child.h())));
        let memory = match (self.ledger.has_trail.get(), is_in_turn) {
            (false, _) => Memory::Lists,
            (true, true) => Memory::Path,
            (true, false) => Memory::PathAndSiblings,
        };
        let successors = children.filter_map(described).collect();
        Outlook { successors, generated: self.generated(), memory }
    }
}

/// For fast paths.
#[doc(hidden)]
impl<H: Estimator> Problem<'_, H> {
    /// The graph, if a fast path may search it: at unit cost, with a consistent heuristic, and
    /// with nobody watching.
    pub fn graph_for_fast_path(&self) -> Option<&Graph<H>> {
        let is_simple =
            self.puzzle().metric() == Metric::Unit && self.quality() == Quality::Consistent;
        (is_simple && !self.budget().is_observed()).then_some(self.graph)
    }

    /// Runs a fast path, which keeps its own counters and checks the budget itself.
    pub fn run_fast_path(
        &self,
        search: impl FnOnce(&Budget, &mut Counters) -> Result<Path, Stop>,
    ) -> Result<Path, Stop> {
        let mut counters = self.ledger.counters();
        let result = search(self.budget(), &mut counters);
        self.ledger.adopt(&counters);
        result
    }
}

/// By cell and then by tile, the distance from there to the tile's cell in `goal`.
fn distances_to(goal: impl State, shape: Shape) -> Vec<u8> {
    let cells = shape.cells();
    let mut distances = vec![0; cells * cells];
    for home in (0..cells).filter(|&home| goal.tile(home) != 0) {
        for (cell, row) in distances.chunks_mut(cells).enumerate() {
            row[usize::from(goal.tile(home))] = shape.distance(cell, home) as u8;
        }
    }
    distances
}
