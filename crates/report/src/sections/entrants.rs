//! Each solver's own failures, with their messages.

use crate::document::{Block, Table};
use crate::ranking::Standing;
use crate::results::{Corpus, Failure, Series};
use crate::units::{self, counted, tally};
use crate::words::{abridged, listed};
use indexmap::IndexMap;
use slidebench_results::Status;

const LONGEST_MESSAGE: usize = 300;
const MOST_DETOURS: usize = 5;

/// In a class every entrant has a section. Otherwise only a solver that is at fault has one.
pub fn section(corpus: &Corpus, standings: &[Standing]) -> Vec<Block> {
    let is_class = corpus.is_class();
    let is_at_fault =
        |series: &Series| series.count(Status::Wrong) + series.count(Status::Error) > 0;
    let mut shown: Vec<_> =
        standings.iter().filter(|standing| is_class || is_at_fault(standing.series)).collect();
    shown.sort_by_key(|standing| corpus.name(standing.series));
    let title = if is_class { "Entrants" } else { "Wrong answers and errors" };
    let heading = shown.first().map(|_| Block::Subheading(title.into()));
    heading.into_iter().chain(shown.into_iter().flat_map(|it| entrant(corpus, it))).collect()
}

fn entrant(corpus: &Corpus, standing: &Standing) -> Vec<Block> {
    let name = corpus.name(standing.series);
    let mut blocks = vec![Block::Fold(name.into()), Block::Paragraph(account(corpus, standing))];
    let examples = examples(corpus, standing);
    if !examples.is_empty() {
        let ids = |boards: &Vec<usize>| {
            boards.iter().map(|&board| corpus.instances[board].id()).collect::<Vec<_>>().join(", ")
        };
        let first_board = |boards: &Vec<usize>| corpus.instances[boards[0]].board().into();
        let table = Table::default()
            .text("verdict", examples.keys().map(|(verdict, _)| verdict.clone()))
            .text("ids", examples.values().map(ids))
            .text("first board", examples.values().map(first_board))
            .secondary()
            .text("message", examples.keys().map(|(_, message)| message.clone()));
        blocks.push(Block::Table(table));
    }
    let failed = standing.series.boards().count() - standing.right;
    let listed = standing.series.failures.examples.len();
    if listed < failed {
        let text =
            format!("These are {listed} of its {} failures; the CSV has all.", tally(failed));
        blocks.push(Block::Paragraph(text));
    }
    blocks
}

/// `Rank 3. Right on 17 of 20 boards. Not right: 2 false and 1 error.`
fn account(corpus: &Corpus, standing: &Standing) -> String {
    use Status::{Error, GaveUp, MemoryLimit, NodeLimit, TimeLimit, Unsupported};
    let series = standing.series;
    let rank = corpus.is_class().then(|| format!("Rank {}.", standing.rank));
    let (right, boards) = (tally(standing.right), counted(corpus.instances.len(), "board"));
    let longer = match standing.longer.len() - standing.too_long {
        0 => String::new(),
        count => format!(", {} of them by a longer path than the best known", tally(count)),
    };
    let statuses = [Error, TimeLimit, MemoryLimit, NodeLimit, GaveUp, Unsupported];
    let causes = [
        (standing.too_long, "valid but too long".into()),
        (standing.false_answers(), "false".into()),
    ]
    .into_iter()
    .chain(statuses.map(|status| (series.count(status), status.to_string())))
    .chain([(corpus.not_run(series), "not run".into())])
    .filter(|&(count, _)| count > 0);
    let causes = listed(causes.map(|(count, cause)| format!("{} {cause}", tally(count))));
    let sentences = [
        rank,
        Some(format!("Right on {right} of {boards}{longer}.")),
        (!causes.is_empty()).then(|| format!("Not right: {causes}.")),
        (!series.guarantee.is_empty()).then(|| format!("Guarantee: {}.", series.guarantee)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The boards of each verdict and message, the gravest first.
fn examples(corpus: &Corpus, standing: &Standing) -> IndexMap<(String, String), Vec<usize>> {
    let series = standing.series;
    let mut failures: Vec<&Failure> = series.failures.examples.iter().collect();
    failures.sort_by_key(|it| (it.is_too_long, std::cmp::Reverse(it.status), it.board));
    let failures = failures.into_iter().map(|failure| (describe(failure, series), failure.board));
    let allowed = standing.longer.iter().filter(|path| series.solved(path.board));
    let detours = allowed.take(MOST_DETOURS).map(|path| {
        let [cost, best] = [path.cost, path.best].map(units::exact);
        let message = format!("the {} is {cost}, and the best known is {best}", corpus.cost_name());
        (("longer".into(), message), path.board)
    });
    let mut groups = IndexMap::<_, Vec<usize>>::new();
    for (words, board) in failures.chain(detours.filter(|_| corpus.is_class())) {
        groups.entry(words).or_default().push(board);
    }
    groups
}

/// The verdict and the message.
fn describe(failure: &Failure, series: &Series) -> (String, String) {
    let verdict = match failure.status {
        Status::Wrong if failure.is_too_long => "too long".into(),
        Status::Wrong => "false".into(),
        status => status.to_string(),
    };
    let message = match (failure.status, series.time_limit_ns) {
        (Status::TimeLimit, Some(limit)) => {
            format!("no answer within {}", units::duration(limit as f64))
        }
        _ => abridged(&failure.message, LONGEST_MESSAGE),
    };
    (verdict, message)
}
