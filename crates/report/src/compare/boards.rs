//! Judges each board on what is the same in every run: status, path, nodes and memory.

use super::pairing::{Group, Runs};
use super::rules::Rules;
use crate::results::{Measure, ROUNDING};
use crate::units::{change, exact};
use crate::words::abridged;
use slidebench_results::Status::{Solved, TimeLimit, Unsolvable, Wrong};
use std::ops::RangeInclusive;

/// A time that is this share of a limit may well fall on either side of it on a noisy machine.
const NEAR_THE_LIMIT: RangeInclusive<f64> = 0.5..=2.0;
const LONGEST_MESSAGE: usize = 120;

/// From the least serious to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Added,
    Gain,
    Flap,
    Regression,
}

/// How one board changed.
pub struct Finding<'a> {
    pub kind: Kind,
    /// The new runs, or the base's if there are none.
    pub runs: Runs<'a>,
    /// For ranking: the factor by which a count changed, and infinite for anything else.
    pub size: f64,
    pub text: String,
}

/// At most one finding for each board.
pub fn judge<'a>(group: &Group<'a>, rules: &Rules) -> Vec<Finding<'a>> {
    let lost_repeat = {
        let most = group.pairs.iter().map(|(_, new)| new.repeats()).max().unwrap_or_default();
        move |base: Runs, new: Runs<'a>| {
            let (found, expected) = (new.repeats(), most.min(base.repeats()));
            let text = || format!("missing rows: {found} of {expected} repeats");
            (found < expected).then(|| Finding::new(Kind::Regression, new, text()))
        }
    };
    let paired = group.pairs.iter().filter_map(|&(base, new)| {
        let others = counts(base, new, rules).chain(lost_repeat(base, new));
        let findings: Vec<Finding> = status(base, new).into_iter().chain(others).collect();
        let kind = findings.iter().map(|finding| finding.kind).max()?;
        findings.into_iter().filter(|finding| finding.kind == kind).reduce(Finding::joined)
    });
    let missing = |&base| Finding::new(Kind::Regression, base, "missing from the new results");
    let added = |&new| {
        let kind = if rules.allow_added { Kind::Added } else { Kind::Regression };
        fault(new).unwrap_or_else(|| Finding::new(kind, new, "missing from the base"))
    };
    paired.chain(group.missing.iter().map(missing)).chain(group.added.iter().map(added)).collect()
}

impl<'a> Finding<'a> {
    pub fn new(kind: Kind, runs: Runs<'a>, text: impl Into<String>) -> Self {
        Self { kind, runs, size: f64::INFINITY, text: text.into() }
    }

    fn joined(self, other: Self) -> Self {
        Self { size: self.size.max(other.size), text: self.text + "; " + &other.text, ..self }
    }
}

/// By the amount lost rather than by ratio, which would pick the noisiest of the quick boards.
pub fn greatest_loss<'a>(pairs: &[(Runs, Runs<'a>)], measure: Measure) -> Option<Finding<'a>> {
    let values =
        |&(base, new): &(Runs, Runs<'a>)| Some((base.value(measure)?, new.value(measure)?, new));
    let loss = |&(before, after, _): &(f64, f64, Runs)| after - before;
    let (before, after, runs) =
        pairs.iter().filter_map(values).max_by(|left, right| loss(left).total_cmp(&loss(right)))?;
    let (name, unit) = (runs.corpus.title_of(measure), measure.unit(runs.corpus.metric));
    let (ratio, before, after) = (change(after / before), unit.write(before), unit.write(after));
    Some(Finding::new(Kind::Regression, runs, format!("{name} {before} → {after} ({ratio})")))
}

/// A wrong answer or an error never passes, whatever the base did.
fn fault(new: Runs) -> Option<Finding> {
    (new.worst() >= Wrong).then(|| {
        let message = new.series.failures.message(new.board);
        let message = message.map(|text| format!(": {}", abridged(text, LONGEST_MESSAGE)));
        Finding::new(
            Kind::Regression,
            new,
            format!("{}{}", new.worst(), message.unwrap_or_default()),
        )
    })
}

fn status<'a>(base: Runs, new: Runs<'a>) -> Option<Finding<'a>> {
    let kind = match (base.worst(), new.worst()) {
        (_, status) if status >= Wrong => return fault(new),
        _ if flaps(base, new) => Kind::Flap,
        (Solved, Solved) | (Unsolvable, Unsolvable) => return None,
        (Unsolvable, Solved) => Kind::Gain,
        (Solved | Unsolvable, _) => Kind::Regression,
        (_, Solved | Unsolvable) => Kind::Gain,
        _ if new.solved_share() < base.solved_share() => Kind::Regression,
        _ if new.solved_share() > base.solved_share() => Kind::Gain,
        _ => return None,
    };
    Some(Finding::new(kind, new, format!("{} → {}", outcome(base), outcome(new))))
}

/// Whether noise explains that the board is sometimes solved and sometimes out of time: the side
/// that solves it more often must come near the limit itself. A run that hangs is no noise.
fn flaps(base: Runs, new: Runs) -> bool {
    let (better, worse) =
        if new.solved_share() > base.solved_share() { (new, base) } else { (base, new) };
    worse.worst() == TimeLimit
        && matches!(better.worst(), Solved | TimeLimit)
        && is_near_limit(better, worse)
}

/// Whether the usual time of `solved` is near the time limit of `limited`.
fn is_near_limit(solved: Runs, limited: Runs) -> bool {
    let both = solved.value(Measure::Time).zip(limited.series.time_limit_ns);
    both.is_some_and(|(time, limit)| NEAR_THE_LIMIT.contains(&(time / limit as f64)))
}

/// Whether the clock decided how far an anytime solver came, as it does when it stops one that
/// has a path in hand.
fn depends_on_clock(base: Runs, new: Runs) -> bool {
    let was_stopped = |runs: Runs| runs.series.was_stopped(runs.board);
    was_stopped(base) || was_stopped(new) && is_near_limit(base, new)
}

fn outcome(runs: Runs) -> String {
    if runs.best() == Solved && runs.worst() != Solved {
        format!("solved {} of {}", runs.times().flatten().count(), runs.repeats())
    } else {
        runs.worst().to_string()
    }
}

fn counts<'a>(base: Runs<'a>, new: Runs<'a>, rules: &Rules) -> impl Iterator<Item = Finding<'a>> {
    let is_finished = new.best() == Solved;
    let counts = [
        (Measure::Cost, new.corpus.cost_name()),
        (Measure::Generated, "generated"),
        (Measure::Expanded, "expanded"),
        (Measure::Memory, "peak bytes"),
        (Measure::Tables, "table bytes"),
    ];
    let judged = counts.into_iter().filter(move |_| base.best() == Solved);
    judged.filter_map(move |(measure, name)| {
        let percent = tolerance(measure, base, new, rules)?;
        let percent = percent + if measure == Measure::Cost { ROUNDING * 100.0 } else { 0.0 };
        let exceeds = |larger: f64, smaller: f64| (larger - smaller) * 100.0 > smaller * percent;
        let before = base.value(measure)?;
        let Some(after) = new.value(measure) else {
            let text = format!("{name} is missing from the new results");
            return is_finished.then(|| Finding::new(Kind::Regression, new, text));
        };
        // A search that ran out of time can show that it needs more nodes, but never fewer.
        let (kind, size) = if exceeds(after, before) {
            (Kind::Regression, after / before)
        } else if exceeds(before, after) && is_finished {
            (Kind::Gain, before / after)
        } else {
            return None;
        };
        let mut text = format!("{name} {} → {}", exact(before), exact(after));
        if before > 0.0 {
            text += &format!(" ({})", change(after / before));
        }
        Some(Finding { kind, runs: new, size, text })
    })
}

/// The percentage by which a count may grow, or none if it varies from run to run and the rules do
/// not say by how much.
pub fn tolerance(measure: Measure, base: Runs, new: Runs, rules: &Rules) -> Option<f64> {
    let is_threaded = base.series.threads > 1 || new.series.threads > 1;
    let is_resident = base.series.is_program || new.series.is_program;
    let (given, varies) = match measure {
        Measure::Time => return None,
        Measure::Tables => return rules.memory_tolerance.or(Some(0.0)),
        Measure::Cost => (rules.length_tolerance, false),
        Measure::Instructions => (None, is_threaded),
        Measure::Memory => (rules.memory_tolerance, is_threaded || is_resident),
        _ => (rules.node_tolerance, is_threaded),
    };
    given.or((!varies && !depends_on_clock(base, new)).then_some(0.0))
}
