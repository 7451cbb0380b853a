//! A class in one table.

use super::columns::{OWN_BOARDS, Rows};
use crate::document::Table;
use crate::ranking::Standing;
use crate::results::{Corpus, Measure};
use crate::units::{Unit, counted, tally};
use slidebench_results::Status;

pub fn table(corpus: &Corpus, standings: &[Standing]) -> Table {
    let rows = Rows::on_their_own(corpus, standings.iter().map(|standing| standing.series));
    // A zero is left blank, so that the eye finds the failures.
    let counts = |count: &dyn Fn(&Standing) -> usize| {
        let cell = |count| if count == 0 { String::new() } else { tally(count) };
        standings.iter().map(count).map(cell).collect::<Vec<_>>()
    };
    let with = |status| counts(&|standing| standing.series.count(status));
    let others = counts(&|standing| {
        let named = [Status::Wrong, Status::Error, Status::TimeLimit];
        let named: usize = named.into_iter().map(|status| standing.series.count(status)).sum();
        corpus.instances.len() - standing.right - named
    });
    let ratio_title =
        if knows_every_shortest(corpus, standings) { "vs shortest" } else { "vs best" };
    let table =
        Table::named(format!("{} ranking", corpus.title), caption(corpus, standings, &rows))
            .numbers("rank", standings.iter().map(|standing| standing.rank.to_string()))
            .text("entrant", rows.names())
            .attached()
            .numbers("right", standings.iter().map(|standing| tally(standing.right)))
            .numbers("longer", counts(&|standing| standing.longer.len()))
            .numbers("false", counts(&|standing| standing.false_answers()))
            .numbers("error", with(Status::Error))
            .secondary()
            .numbers("too slow", with(Status::TimeLimit))
            .secondary()
            .numbers("other", others)
            .secondary()
            .quantities(
                ratio_title,
                Unit::Ratio,
                standings.iter().map(|standing| standing.cost_ratio),
            )
            .secondary();
    rows.add(rows.add(table, Measure::Time), Measure::Memory).secondary()
}

fn knows_every_shortest(corpus: &Corpus, standings: &[Standing]) -> bool {
    let mut unknown =
        (0..corpus.instances.len()).filter(|&it| corpus.instances[it].least_cost.is_none());
    !unknown.any(|board| standings.iter().any(|it| it.series.valid_cost(board).is_some()))
}

fn caption(corpus: &Corpus, standings: &[Standing], rows: &Rows) -> String {
    let mut caption = format!(
        "{}: {} on {}, ranked by right answers, then {}, then {}.",
        corpus.latest_subject(),
        counted(standings.len(), "entrant"),
        counted(corpus.instances.len(), "board"),
        corpus.cost_name(),
        corpus.title_of(Measure::Time),
    );
    let some_break = standings.iter().any(|standing| standing.too_long > 0);
    let some_keep = standings.iter().any(|standing| standing.longer.len() > standing.too_long);
    caption += match (some_break, some_keep) {
        (false, false) => "",
        (false, true) => " A longer path is valid, and counts as right.",
        (true, false) => " A longer path is valid, but breaks the guarantee, so it is not right.",
        (true, true) => " A longer path is valid, and right unless it breaks a guarantee.",
    };
    let mean = corpus.method.mean;
    if rows.differ_in_boards() {
        caption += &format!(" {OWN_BOARDS}The {mean} mean over the boards that each one solved.");
    } else {
        caption += &format!(" Averages are {mean} means over the solved boards.");
    }
    caption
}
