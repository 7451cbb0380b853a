//! Solvers are compared only on the boards that all of them solved, so that none looks fast by
//! solving only easy ones.

use crate::document::Cell;
use crate::results::{Corpus, Measure, Series};
use crate::statistics::{Estimate, logarithm, mean_ratio};
use crate::units::counted;
use slidebench_results::Status;

/// Some solvers, and the boards that all of them solved.
pub struct Cohort<'a> {
    pub corpus: &'a Corpus,
    pub members: Vec<&'a Series>,
    pub boards: Vec<usize>,
}

impl<'a> Cohort<'a> {
    pub fn among(corpus: &'a Corpus, members: Vec<&'a Series>) -> Self {
        let all_solved = |&board: &usize| members.iter().all(|series| series.solved(board));
        Self { corpus, boards: (0..corpus.instances.len()).filter(all_solved).collect(), members }
    }

    /// The widest cohort that has a board. Weak solvers hold it to easy boards, so they are then
    /// left out one by one, and a further cohort is kept whenever the boards have doubled.
    pub fn all(corpus: &'a Corpus) -> Vec<Self> {
        let mut members: Vec<&Series> = corpus.latest().collect();
        let solved = |series: &Series| series.count(Status::Solved);
        let mut counts: Vec<usize> = corpus.latest().map(solved).collect();
        let mut cohorts: Vec<Self> = Vec::new();
        // A solver on its own is compared with nothing, so it is a cohort only as a last resort.
        while members.len() > usize::from(!cohorts.is_empty()) {
            let cohort = Self::among(corpus, members.clone());
            if cohort.boards.len() >= cohorts.last().map_or(1, |last| 2 * last.boards.len()) {
                cohorts.push(cohort);
            }
            let weakest = (0..members.len()).rev().min_by_key(|&index| counts[index]);
            let Some(weakest) = weakest else { break };
            members.remove(weakest);
            counts.remove(weakest);
        }
        cohorts
    }

    fn contains(&self, series: &Series) -> bool {
        self.members.contains(&series)
    }

    /// `the 40 boards that every solver but bfs solved`.
    pub fn scope(&self) -> String {
        let corpus = self.corpus;
        let absent: Vec<&Series> = corpus.latest().filter(|it| !self.contains(it)).collect();
        let who = match (&self.members[..], absent.len()) {
            ([only], _) => corpus.name(only).into(),
            (_, 0) => "every solver".into(),
            (_, 1..=3) => format!("every solver but {}", corpus.list(&absent)),
            (members, _) => format!("the {} strongest solvers all", members.len()),
        };
        format!("the {} that {who} solved", counted(self.boards.len(), "board"))
    }

    /// The member with this name, or else the first.
    pub fn baseline(&self, name: Option<&str>) -> &'a Series {
        let named = self.members.iter().find(|series| Some(&*series.solver) == name);
        named.unwrap_or(&self.members[0])
    }

    /// The geometric mean of one solver's measure over another's, board by board.
    pub fn ratio(&self, dividend: &Series, divisor: &Series, measure: Measure) -> Option<Estimate> {
        let log_ratio = |&board: &usize| {
            Some(
                logarithm(dividend.value(measure, board)?)
                    - logarithm(divisor.value(measure, board)?),
            )
        };
        mean_ratio(self.boards.iter().filter_map(log_ratio).collect())
    }

    /// The cell `vs shortest`. A promise is never shown as kept where it could not be checked.
    pub fn detour(&self, series: &Series) -> Cell {
        if self.boards.iter().any(|&board| self.corpus.is_unchecked(series, board)) {
            return Cell::Text("unchecked".into());
        }
        self.cost_ratio(series).into()
    }

    /// The solver's total cost over the total of the least costs, where those are known.
    fn cost_ratio(&self, series: &Series) -> Option<f64> {
        if !self.contains(series) {
            return None;
        }
        let both = |&board: &usize| {
            series.value(Measure::Cost, board).zip(self.corpus.instances[board].least_cost)
        };
        let sum = |left: (f64, f64), right: (f64, f64)| (left.0 + right.0, left.1 + right.1);
        let (found, shortest) = self.boards.iter().filter_map(both).reduce(sum)?;
        if found == shortest { Some(1.0) } else { (shortest > 0.0).then(|| found / shortest) }
    }
}

/// The boards that all of `candidates` solved. One that would leave fewer than half of what the
/// best one solved is passed over, so that a weak solver or a broken build does not empty the set.
pub fn common_boards(mut candidates: Vec<&Series>) -> Vec<usize> {
    candidates.sort_by_cached_key(|series| series.count(Status::Solved));
    let mut boards = candidates.pop().map_or(Vec::new(), Series::solved_boards);
    let fewest = boards.len().div_ceil(2);
    for series in candidates.iter().rev() {
        let kept: Vec<usize> = boards.iter().copied().filter(|&it| series.solved(it)).collect();
        if kept.len() >= fewest {
            boards = kept;
        }
    }
    boards
}
