//! All that was found, and whether it passes.

use super::boards::{self, Finding, Kind};
use super::instructions::Work;
use super::pairing::{self, Group};
use super::rules::Rules;
use super::timing::Timing;
use crate::provenance::{BUILD, Fact, JOBS, LIMITS, MACHINE};
use crate::results::{Results, Source, UnknownSolver};
use crate::words::{distinct, printable};

/// New results, held against a base.
pub struct Comparison<'a> {
    pub(super) base: &'a Results,
    pub(super) new: &'a Results,
    pub(super) rules: &'a Rules,
    pub(super) judgements: Vec<Judgement<'a>>,
}

/// What was found of one solver on one corpus.
pub struct Judgement<'a> {
    pub(super) group: Group<'a>,
    pub(super) findings: Vec<Finding<'a>>,
    pub(super) timing: Option<Timing<'a>>,
    pub(super) work: Option<Work<'a>>,
}

impl<'a> Judgement<'a> {
    pub(super) fn findings(&self, kind: Kind) -> impl Iterator<Item = &Finding<'a>> {
        self.findings.iter().filter(move |finding| finding.kind == kind)
    }
}

impl<'a> Comparison<'a> {
    /// Judges `new` against `base`.
    ///
    /// # Errors
    /// If the rules name a solver that its side does not have.
    pub fn new(
        base: &'a Results,
        new: &'a Results,
        rules: &'a Rules,
    ) -> Result<Self, UnknownSolver> {
        let solvers = match &rules.solvers {
            Some((old, young)) => Some((base.solver_named(old)?, new.solver_named(young)?)),
            None => None,
        };
        let judge = |group: Group<'a>| Judgement {
            findings: boards::judge(&group, rules),
            timing: rules.time_threshold.and_then(|threshold| Timing::judge(&group, threshold)),
            work: Work::judge(&group, rules),
            group,
        };
        let judgements = pairing::groups(base, new, solvers).into_iter().map(judge).collect();
        Ok(Self { base, new, rules, judgements })
    }

    /// Whether something was compared, the new side is whole, and nothing regressed.
    pub fn passes(&self) -> bool {
        self.matched_runs() > 0
            && self.unfinished().next().is_none()
            && self.count(Kind::Regression) == 0
            && self.slowdowns().next().is_none()
    }

    /// What may make the comparison unfair, and what the reader should know about the files.
    pub fn warnings(&self) -> Vec<String> {
        let difference = |fact: Fact| {
            let (base, new) = (fact.values(&self.base.sources), fact.values(&self.new.sources));
            let is_known = !base.is_empty() && !new.is_empty();
            let (name, base, new) = (fact.plural(), base.join("; "), new.join("; "));
            (is_known && base != new)
                .then(|| format!("the two sides come from different {name}: {base} against {new}"))
        };
        let timed = self.rules.time_threshold.map(|_| [BUILD, JOBS]).into_iter().flatten();
        let differences = [MACHINE, LIMITS].into_iter().chain(timed).filter_map(difference);
        let of_files = self.base.warnings.iter().chain(&self.new.warnings).cloned();
        distinct(differences.map(|text| printable(&text)).chain(of_files))
    }

    /// The new files that lack some of their runs. Those may be the very runs that hang.
    pub(super) fn unfinished(&self) -> impl Iterator<Item = String> {
        self.new.sources.iter().filter_map(Source::unfinished)
    }

    pub(super) fn matched_runs(&self) -> usize {
        self.judgements.iter().map(|judgement| judgement.group.pairs.len()).sum()
    }

    pub(super) fn count(&self, kind: Kind) -> usize {
        self.judgements.iter().map(|judgement| judgement.findings(kind).count()).sum()
    }

    pub(super) fn slowdowns(&self) -> impl Iterator<Item = &Finding<'a>> {
        self.judgements.iter().flat_map(|Judgement { timing, work, .. }| {
            let in_time = timing.iter().filter_map(Timing::slowdown);
            in_time.chain(work.iter().flat_map(|work| &work.slowdown))
        })
    }
}
