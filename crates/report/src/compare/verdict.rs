//! A comparison in words.

use super::boards::{Finding, Kind, tolerance};
use super::comparison::{Comparison, Judgement};
use super::pairing::{Group, Runs};
use super::reproduce;
use super::rules::Rules;
use super::timing::{FEWEST_REPEATS, Timing};
use crate::document::{Block, Table, markdown, text};
use crate::results::{Corpus, Measure, Results};
use crate::units::{UNKNOWN, change, counted, tally};
use crate::words::distinct;
use slidebench_results::{Metadata, Status};

const WORST_SHOWN: usize = 10;
const OTHERS_SHOWN: usize = 5;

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
    /// The verdict for a terminal, without the [`warnings`](Self::warnings).
    pub fn text(&self) -> String {
        text::render(&self.verdict(&[]))
    }

    /// The verdict for a pull request, with the warnings.
    pub fn markdown(&self) -> String {
        markdown::render(&self.verdict(&self.warnings()), None)
    }

    fn verdict(&self, warnings: &[String]) -> Vec<Block> {
        let mut blocks = vec![Block::Heading(self.headline())];
        blocks.extend(warnings.iter().map(|text| Block::Paragraph(format!("Warning: {text}."))));
        blocks.push(Block::Table(self.overview()));
        blocks.extend(self.notes().into_iter().map(Block::Paragraph));

        let mut worst = self.largest(Kind::Regression, WORST_SHOWN);
        worst.extend(self.slowdowns());
        blocks.extend(listing("Worst boards", &worst));
        if !worst.is_empty() {
            blocks.push(Block::Paragraph("To run each again:".into()));
            let commands =
                worst.iter().map(|worst| reproduce::command(worst.runs, self.metadata(worst.runs)));
            blocks.push(Block::Commands(commands.collect()));
        }
        let flaps = self.largest(Kind::Flap, OTHERS_SHOWN);
        blocks.extend(listing("Flapping around the time limit, which does not fail", &flaps));
        blocks.extend(listing("Largest gains", &self.largest(Kind::Gain, OTHERS_SHOWN)));
        blocks
    }

    /// How the solver was run under this metric: on the new side, or else in the base.
    fn metadata(&self, runs: Runs) -> Option<&Metadata> {
        let sources = self.new.sources.iter().chain(&self.base.sources);
        let mut all = sources.flat_map(|source| &source.metadata);
        all.find(|run| {
            run.metric == runs.corpus.metric && run.solvers.contains(&runs.series.solver)
        })
    }

    fn headline(&self) -> String {
        let (regressions, slowdowns) = (self.count(Kind::Regression), self.slowdowns().count());
        let gains = self.count(Kind::Gain);
        let counts = [(regressions, "regression"), (slowdowns, "slowdown"), (gains, "gain")];
        let counts = counts.into_iter().filter(|&(count, _)| count > 0);
        let mut parts: Vec<String> = counts.map(|(count, noun)| counted(count, noun)).collect();
        if self.passes() {
            parts.insert(0, "no regression".into());
        } else if self.matched_runs() == 0 {
            parts = vec!["the two sides have no run in common".into()];
        }
        if self.unfinished().next().is_some() {
            parts.insert(0, "the new run is unfinished".into());
        }
        if self.untimed().next().is_some() {
            parts.push("time not judged".into());
        }
        for count in self.counts().iter().filter(|count| count.tolerance.is_some()) {
            if self.judgements.iter().any(|row| count.is_absent_from(&row.group)) {
                parts.push(format!("{} not judged", count.name));
            }
        }
        format!("{}: {}", if self.passes() { "PASS" } else { "FAIL" }, parts.join(", "))
    }

    fn overview(&self) -> Table {
        let rows = || self.judgements.iter();
        let with = |kind| rows().map(move |row| tally(row.findings(kind).count()));
        let if_any = |kind| {
            let is_shown = self.count(kind) > 0;
            with(kind).filter(move |_| is_shown)
        };
        let times = rows().filter(|_| self.rules.time_threshold.is_some()).map(time_change);
        Table::default()
            .text("corpus", rows().map(|row| row.group.corpus.into()))
            .text("solver", rows().map(|row| row.group.solver.into()))
            .numbers("matched", rows().map(|row| tally(row.group.pairs.len())))
            .numbers("worse", with(Kind::Regression))
            .numbers("better", with(Kind::Gain))
            .numbers("flapping", if_any(Kind::Flap))
            .numbers("added", if_any(Kind::Added))
            .numbers("time (95% interval)", times)
    }

    /// The groups whose time was to be judged, and could not be.
    fn untimed(&self) -> impl Iterator<Item = &Judgement<'a>> {
        let is_judged = |row: &Judgement| matches!(row.timing, Some(Timing::Judged { .. }));
        let is_wanted = self.rules.time_threshold.is_some();
        self.judgements
            .iter()
            .filter(move |row| is_wanted && !row.group.pairs.is_empty() && !is_judged(row))
    }

    fn notes(&self) -> Vec<String> {
        let rules = self.rules;
        let mut notes = vec![match rules.time_threshold {
            Some(percent) => format!("Time fails when its whole interval lies above +{percent}%."),
            None => "Time is judged only with --time-threshold.".into(),
        }];
        let unfinished = self.unfinished().take(OTHERS_SHOWN);
        notes.extend(unfinished.map(|text| format!("{text}: finish it with run --resume.")));
        notes.extend(self.untimed().map(|row| match row.timing {
            Some(Timing::TooFewRepeats(repeats)) => format!(
                "Too few repeats to judge time: one side has {repeats}, and each needs \
                 {FEWEST_REPEATS}. Run with --repeat {FEWEST_REPEATS}."
            ),
            _ => format!(
                "The time of {} on {} is not judged: no board has a time in every repeat.",
                row.group.solver, row.group.corpus
            ),
        }));
        for Judgement { group, .. } in &self.judgements {
            notes.extend(self.caveats(group));
            if !group.added.is_empty() && !rules.allow_added {
                notes.push(
                    "Rows that the base lacks fail: update it, or pass --allow-added.".into(),
                );
            }
        }
        if self.matched_runs() == 0 {
            let metrics = |side: &Results| distinct(side.corpora().map(|it: &Corpus| it.metric));
            notes.push(if metrics(self.base) == metrics(self.new) {
                "To pair two different solvers, pass --base-solver and --new-solver.".into()
            } else {
                "Runs under different metrics are never compared.".into()
            });
        }
        distinct(notes)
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

    /// The largest findings of a kind, taken from each group in turn so that every one is seen.
    fn largest(&self, kind: Kind, most: usize) -> Vec<&Finding<'a>> {
        let by_size = |left: &Finding, right: &Finding| right.size.total_cmp(&left.size);
        let mut ranked = Vec::new();
        for judgement in &self.judgements {
            let mut findings: Vec<_> = judgement.findings(kind).collect();
            findings.sort_by(|left, right| by_size(left, right));
            ranked.extend(findings.into_iter().take(most).enumerate());
        }
        ranked.sort_by(|left, right| left.0.cmp(&right.0).then(by_size(left.1, right.1)));
        let mut chosen: Vec<_> =
            ranked.into_iter().take(most).map(|(_, finding)| finding).collect();
        chosen.sort_by(|left, right| by_size(left, right));
        chosen
    }
}

/// `slower: +14.3% (+7.3% to +21.8%)`.
fn time_change(judgement: &Judgement) -> String {
    let Some(Timing::Judged { estimate, slowdown }) = &judgement.timing else {
        return UNKNOWN.into();
    };
    let range =
        estimate.interval.map(|(low, high)| format!(" ({} to {})", change(low), change(high)));
    let mark = if slowdown.is_some() { "slower: " } else { "" };
    format!("{mark}{}{}", change(estimate.ratio), range.unwrap_or_default())
}

fn listing(title: &str, findings: &[&Finding]) -> Vec<Block> {
    if findings.is_empty() {
        return Vec::new();
    }
    let runs = || findings.iter().map(|finding| finding.runs);
    let table = Table::default()
        .text("corpus", runs().map(|runs| runs.corpus.title.clone()))
        .text("id", runs().map(|runs| runs.instance().id().into()))
        .text("solver", runs().map(|runs| runs.series.solver.clone()))
        .text("change", findings.iter().map(|finding| finding.text.clone()));
    vec![Block::Subheading(title.into()), Block::Table(table)]
}
