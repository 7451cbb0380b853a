//! A comparison in words.

use super::boards::{Finding, Kind};
use super::comparison::{Comparison, Judgement};
use super::instructions::Work;
use super::pairing::Runs;
use super::reproduce;
use super::timing::Timing;
use crate::document::{Block, Table, markdown, text};
use crate::units::{UNKNOWN, Unit, change, counted, tally};
use slidebench_results::Metadata;

const WORST_SHOWN: usize = 10;
const OTHERS_SHOWN: usize = 5;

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
        parts.extend(self.unjudged().map(|name| format!("{name} not judged")));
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
        let is_counted = self.rules.instruction_threshold.is_some();
        Table::default()
            .text("corpus", rows().map(|row| row.group.corpus.into()))
            .text("solver", rows().map(|row| row.group.name()))
            .numbers("matched", rows().map(|row| tally(row.group.pairs.len())))
            .numbers("worse", with(Kind::Regression))
            .numbers("better", with(Kind::Gain))
            .numbers("flapping", if_any(Kind::Flap))
            .numbers("added", if_any(Kind::Added))
            .numbers("time (95% interval)", times)
            .numbers("instructions", rows().filter(|_| is_counted).map(work_change))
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

/// `slower: +3.04%`.
fn work_change(judgement: &Judgement) -> String {
    let Some(Work { ratio: Some(ratio), slowdown }) = &judgement.work else {
        return UNKNOWN.into();
    };
    let mark = if slowdown.is_some() { "slower: " } else { "" };
    format!("{mark}{}", Unit::Change(2).write(*ratio))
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
