//! What the names in a table's header or a JSON record mean, and the reading of one record.

use super::Collector;
use super::cell::{board_of_cells, one_board};
use super::lines::Lines;
use super::words::whole_number;
use crate::columns::Column;
use crate::error::excerpt;
use crate::names::{BOARD_NAMES, is_name, is_space};
use crate::optimum::Optimum;
use crate::{Fault, ReadOptions, Warning};
use slidebench_results::spreadsheet_text;

const GOAL_NAMES: [&str; 2] = ["goal", "goal state"];
/// How spreadsheets, pandas, R and people say that a length is not known.
const NO_LENGTH: [&str; 7] = ["-", "NA", "N/A", "NaN", "null", "None", "unsolvable"];

/// Whether `cell` is meant as a board, be it a good one or not.
pub(super) fn resembles_board(cell: &str) -> bool {
    let mut lines = Lines::of_cell(cell).map_while(Result::ok);
    lines.next().is_some_and(|line| line.resembles_tiles() || lines.next().is_some())
}

/// The positions of the fields that we read.
pub(super) struct Fields {
    /// One field for the whole board, or one for each tile.
    pub(super) board: Vec<usize>,
    id: Option<usize>,
    goal: Option<usize>,
    optimal_length: Option<usize>,
    reference_length: Option<usize>,
    metric: Option<usize>,
    optimal_cost: Option<usize>,
    /// A field that is the goal only if all its values are boards.
    target: Option<usize>,
}

impl Fields {
    /// Finds the field `wanted`, or else one with a known name. Where several have such a name,
    /// as when `puzzle` is a number beside `board`, their `cells` decide.
    pub(super) fn by_name(
        names: &[&str],
        cells: &[&str],
        wanted: Option<&str>,
    ) -> Result<Option<Self>, Fault> {
        let known = if wanted.is_some() { wanted.as_slice() } else { &BOARD_NAMES };
        let named: Vec<_> = positions(names, known).collect();
        let holds_board =
            |&&index: &&usize| cells.get(index).is_some_and(|cell| resembles_board(cell));
        let mut filled = named.iter().filter(|index| named.len() == 1 || holds_board(index));
        match (filled.next().or(named.first()), filled.next()) {
            (Some(&first), Some(&second)) => {
                Err(Fault::TwoColumns(excerpt(names[first]), excerpt(names[second])))
            }
            (board, _) => board.map(|&board| Self::around(&[board], names)).transpose(),
        }
    }

    /// Takes `board` as the board's fields, and finds the others by name.
    pub(super) fn around(board: &[usize], names: &[&str]) -> Result<Self, Fault> {
        let find = |known| positions(names, known).filter(|index| !board.contains(index));
        let mut goals = find(&GOAL_NAMES);
        let goal = goals.next();
        if let Some((first, second)) = goal.zip(goals.next()) {
            return Err(Fault::TwoGoals(excerpt(names[first]), excerpt(names[second])));
        }
        Ok(Self {
            board: board.into(),
            id: find(&["id"]).next(),
            goal,
            optimal_length: find(&["optimal_length"]).next(),
            reference_length: find(&["reference_length"]).next(),
            metric: find(&["metric"]).next(),
            optimal_cost: find(&["optimal_cost"]).next(),
            target: find(&["target"]).chain(find(&["end"])).next().filter(|_| goal.is_none()),
        })
    }

    /// A row in which all of these fields are empty is no record, and is skipped.
    pub(super) fn essential(&self) -> impl Iterator<Item = usize> {
        [self.id, self.goal, self.optimal_length]
            .into_iter()
            .flatten()
            .chain(self.board.iter().copied())
    }

    pub(super) fn reads(&self, index: usize) -> bool {
        let others = [self.reference_length, self.metric, self.optimal_cost];
        self.essential().chain(others.into_iter().flatten()).any(|read| read == index)
    }

    /// Adds the record whose field at each position is `cell(position)`, under `names`.
    pub(super) fn read<'a>(
        &self,
        names: &[&str],
        cell: impl Fn(usize) -> &'a str,
        collector: &mut Collector,
    ) -> Result<(), Fault> {
        let trimmed = |index| cell(index).trim_matches(is_space);
        let filled = |index: Option<usize>| index.map(trimmed).filter(|text| !text.is_empty());
        let size = collector.options.shape;
        let start = match self.board[..] {
            [only] => one_board(cell(only), size)?,
            _ => board_of_cells(self.board.iter().map(|&index| trimmed(index)), size)?,
        };
        let goal = filled(self.goal).map(|goal| collector.goal(goal, start.shape())).transpose()?;
        let shortest = filled(self.optimal_length).map(length).transpose()?.flatten();
        let id = filled(self.id).map(spreadsheet_text::unguard);
        if id.is_some_and(|id| id.contains(char::REPLACEMENT_CHARACTER)) {
            collector.warn(Warning::DamagedId);
        }
        if let Some(target) = self.target {
            let board = || one_board(cell(target), Some(start.shape())).ok();
            collector
                .add_target(names[target], || board().filter(|it| it.shape() == start.shape()));
        }
        let instance = collector.add(start, id, goal, shortest)?;
        // Older corpora may use this name for something else, so no text here is a fault.
        let reference = filled(self.reference_length).and_then(|cell| length(cell).ok()?);
        instance.reference_length = instance.reference_length.or(reference);
        let is_in_use = |metric| is_name(metric, instance.puzzle().metric().name());
        if let Some(cost) = filled(self.optimal_cost).filter(|cost| !is_unknown(cost))
            && filled(self.metric).is_some_and(is_in_use)
        {
            let optimum = Optimum::parse(cost, instance.puzzle());
            instance.optimum.get_or_insert(optimum.ok_or_else(|| Fault::NotACost(excerpt(cost)))?);
        }
        if collector.options.keeps_columns {
            self.keep_others(names, &cell, collector)?;
        }
        Ok(())
    }

    /// Keeps the last record's cells, except those of the id, the board and the goal.
    fn keep_others<'a>(
        &self,
        names: &[&str],
        cell: impl Fn(usize) -> &'a str,
        Collector { options, columns, instances, .. }: &mut Collector,
    ) -> Result<(), Fault> {
        let is_other =
            |&index: &usize| self.board != [index] && ![self.id, self.goal].contains(&Some(index));
        let others = (0..names.len()).filter(is_other);
        let cells = others.map(|index| (kept_name(names[index], options), cell(index)));
        Column::add_row(columns, instances.len() - 1, cells)
    }
}

/// The column that `--column` chose is written as `board`. Any other with a board's name is
/// renamed, so that the output reads back without the flag.
fn kept_name(name: &str, options: &ReadOptions) -> String {
    let is_rival = options.column.is_some() && BOARD_NAMES.iter().any(|known| is_name(name, known));
    if is_rival { format!("other_{name}") } else { name.into() }
}

fn positions(names: &[&str], known: &[&str]) -> impl Iterator<Item = usize> {
    (0..names.len()).filter(|&index| known.iter().any(|name| is_name(names[index], name)))
}

fn is_unknown(cell: &str) -> bool {
    NO_LENGTH.iter().any(|word| is_name(cell, word))
}

fn length(cell: &str) -> Result<Option<u32>, Fault> {
    // Where the comma is the decimal mark, a spreadsheet may write 22 as 22,0.
    let length = whole_number(cell).or_else(|| whole_number(&cell.replace(',', ".")));
    if length.is_some() || is_unknown(cell) {
        return Ok(length);
    }
    Err(Fault::NotALength(excerpt(cell)))
}
