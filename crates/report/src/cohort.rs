//! Solvers are compared only on the boards that all of them solved, so that none looks fast by
//! solving only easy ones.

use crate::results::{Corpus, Measure, Series};
use crate::statistics::{Estimate, bootstrap_ratio, logarithm};
use crate::units::counted;
use slidebench_results::Status;

/// Some solvers, and the boards that all of them solved.
pub struct Cohort<'a> {
    pub corpus: &'a Corpus,
    pub members: Vec<&'a Series>,
    pub boards: Vec<usize>,
}

impl<'a> Cohort<'a> {
    /// The widest cohort that has a board. Weak solvers hold it to easy boards, so they are then
    /// left out one by one, and a further cohort is kept whenever the boards have doubled.
    pub fn all(corpus: &'a Corpus) -> Vec<Self> {
        let mut members: Vec<&Series> = corpus.series.iter().collect();
        let mut cohorts: Vec<Self> = Vec::new();
        // A solver on its own is compared with nothing, so it is a cohort only as a last resort.
        while members.len() > usize::from(!cohorts.is_empty()) {
            let all_solved = |&board: &usize| members.iter().all(|series| series.solved(board));
            let boards: Vec<usize> = (0..corpus.instances.len()).filter(all_solved).collect();
            if boards.len() >= cohorts.last().map_or(1, |last| 2 * last.boards.len()) {
                cohorts.push(Self { corpus, members: members.clone(), boards });
            }
            let solved = |&index: &usize| members[index].count(Status::Solved);
            let Some(weakest) = (0..members.len()).rev().min_by_key(solved) else { break };
            members.remove(weakest);
        }
        cohorts
    }

    fn contains(&self, series: &Series) -> bool {
        self.members.iter().any(|member| member.solver == series.solver)
    }

    /// `the 40 boards that every solver but bfs solved`.
    pub fn scope(&self) -> String {
        let absent = self.corpus.series.iter().filter(|series| !self.contains(series));
        let absent: Vec<&str> = absent.map(|series| &*series.solver).collect();
        let who = match (&self.members[..], &absent[..]) {
            ([only], _) => only.solver.clone(),
            (_, []) => "every solver".into(),
            _ => format!("every solver but {}", absent.join(", ")),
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
        bootstrap_ratio(&self.boards.iter().filter_map(log_ratio).collect::<Vec<_>>())
    }

    /// The solver's total length over the total of the shortest lengths, where those are known.
    pub fn length_ratio(&self, series: &Series) -> Option<f64> {
        if !self.contains(series) {
            return None;
        }
        let both = |&board: &usize| {
            let depth = self.corpus.instances[board].depth?;
            Some((series.value(Measure::Length, board)?, f64::from(depth)))
        };
        let sum = |left: (f64, f64), right: (f64, f64)| (left.0 + right.0, left.1 + right.1);
        let (found, shortest) = self.boards.iter().filter_map(both).reduce(sum)?;
        if found == shortest { Some(1.0) } else { (shortest > 0.0).then(|| found / shortest) }
    }
}
