//! What a verdict leaves open, and what the user can do about it.

use super::boards::tolerance;
use super::comparison::{Comparison, Judgement};
use super::pairing::{Group, Runs, is_by_label};
use super::rules::Rules;
use super::timing::{FEWEST_REPEATS, Timing};
use crate::results::{Measure, Results};
use crate::words::distinct;
use slidebench_results::Status;

const MOST_FILES_NAMED: usize = 5;

/// What one tolerance governs.
#[derive(Clone, Copy)]
struct Count {
    measures: &'static [Measure],
    name: &'static str,
    flag: &'static str,
    tolerance: Option<f64>,
}

impl Count {
    /// Whether the base solved boards, and has this count for none of them.
    fn is_absent_from(self, group: &Group) -> bool {
        let bases = group.pairs.iter().map(|&(base, _)| base);
        let mut solved = bases.filter(|base| base.best() == Status::Solved).peekable();
        let lacks = |base: Runs| self.measures.iter().all(|&measure| base.value(measure).is_none());
        solved.peek().is_some() && solved.all(lacks)
    }
}

impl<'a> Comparison<'a> {
    /// The names of what the rules ask about, and the results do not tell.
    pub(super) fn unjudged(&self) -> impl Iterator<Item = &'static str> {
        let is_absent = |count: &Count| {
            count.tolerance.is_some()
                && self.judgements.iter().any(|row| count.is_absent_from(&row.group))
        };
        let counts = self.counts().into_iter().filter(is_absent).map(|count| count.name);
        let time = self.untimed().next().map(|_| "time");
        time.into_iter().chain(self.uncounted().next().map(|_| "instructions")).chain(counts)
    }

    /// The groups whose instructions were to be judged, and could not be.
    fn uncounted(&self) -> impl Iterator<Item = &Group<'a>> {
        let is_wanted = self.rules.instruction_threshold.is_some();
        let rows = self.judgements.iter().filter(move |row| is_wanted && row.work.is_none());
        rows.map(|row| &row.group).filter(|group| !group.pairs.is_empty())
    }

    /// The groups whose time was to be judged, and could not be.
    fn untimed(&self) -> impl Iterator<Item = &Judgement<'a>> {
        let is_judged = |row: &Judgement| matches!(row.timing, Some(Timing::Judged { .. }));
        let is_wanted = self.rules.time_threshold.is_some();
        self.judgements
            .iter()
            .filter(move |row| is_wanted && !row.group.pairs.is_empty() && !is_judged(row))
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let rules = self.rules;
        let mut notes: Vec<String> = self.speed_notes().collect();
        let unfinished = self.unfinished().take(MOST_FILES_NAMED);
        notes.extend(unfinished.map(|text| format!("{text}: finish it with run --resume.")));
        if is_by_label(self.base, self.new) {
            notes.push("A side has several labels, so rows are matched by label too.".into());
        }
        for Judgement { group, .. } in &self.judgements {
            notes.extend(self.caveats(group));
            if !group.added.is_empty() && !rules.allow_added {
                notes.push(
                    "Rows that the base lacks fail: update it, or pass --allow-added.".into(),
                );
            }
        }
        if self.matched_runs() == 0 {
            let metrics = |side: &Results| distinct(side.corpora().map(|corpus| corpus.metric));
            notes.push(if metrics(self.base) == metrics(self.new) {
                "To pair two different solvers, pass --base-solver and --new-solver.".into()
            } else {
                "Runs under different metrics are never compared.".into()
            });
        }
        distinct(notes)
    }

    fn speed_notes(&self) -> impl Iterator<Item = String> {
        let Rules { time_threshold, instruction_threshold, .. } = *self.rules;
        let time = match time_threshold {
            Some(percent) => format!("Time fails when its whole interval lies above +{percent}%."),
            None => "Time is judged only with --time-threshold.".into(),
        };
        let instructions = instruction_threshold
            .map(|percent| format!("Instructions fail when their total grows by over {percent}%."));
        let untimed = self.untimed().map(|row| match row.timing {
            Some(Timing::TooFewRepeats(repeats)) => format!(
                "Too few repeats to judge time: one side has {repeats}, and each needs \
                 {FEWEST_REPEATS}. Run with --repeat {FEWEST_REPEATS}."
            ),
            _ => format!(
                "The time of {} on {} is not judged: no board has a time in every repeat.",
                row.group.name(),
                row.group.corpus
            ),
        });
        let uncounted = self.uncounted().map(|group| {
            let (solver, corpus) = (group.name(), group.corpus);
            format!("The instructions of {solver} on {corpus} are not judged: the base has no count to go by.")
        });
        instructions.into_iter().chain([time]).chain(untimed).chain(uncounted)
    }

    fn counts(&self) -> [Count; 3] {
        use Measure::{Cost, Expanded, Generated, Memory};
        let Rules { length_tolerance, node_tolerance, memory_tolerance, .. } = *self.rules;
        let count = |measures, name, flag, tolerance| Count { measures, name, flag, tolerance };
        [
            count(&[Cost], "path length", "length", length_tolerance),
            count(&[Generated, Expanded], "node count", "node", node_tolerance),
            count(&[Memory], "memory", "memory", memory_tolerance),
        ]
    }

    /// What a pass does not tell of this group.
    fn caveats(&self, group: &Group) -> Vec<String> {
        let (mut caveats, solver) = (Vec::new(), group.solver);
        if let Some((base, _)) = group.pairs.first().filter(|pair| pair.0.series.solver != solver) {
            caveats.push(format!("The base of {solver} is {}.", base.series.solver));
        }
        for count @ Count { measures, name, flag, .. } in self.counts() {
            let varies = |&(base, new): &(Runs, Runs)| {
                tolerance(measures[0], base, new, self.rules).is_none()
            };
            if count.is_absent_from(group) {
                caveats.push(format!("The {name} of {solver} is not judged: the base has none."));
            } else if group.pairs.iter().any(varies) {
                caveats.push(format!(
                    "The {name} of {solver} varies from run to run, so it is judged only with \
                     --{flag}-tolerance."
                ));
            }
        }
        caveats
    }
}
