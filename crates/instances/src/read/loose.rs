//! Reads text again after each rewriting, and picks the likeliest fault if none helps.

use super::grid::{Entries, Entry};
use super::lines::{Line, Lines};
use super::rewrite::{self, READINGS};
use crate::Fault;
use crate::error::Located;
use slidebench_core::BoardError;

/// The boards of the first rewriting of `text` that `read_plain` accepts.
pub(super) fn read(
    text: &str,
    has_pairs: bool,
    read_plain: impl for<'a> Fn(&'a str) -> Entries<'a>,
) -> Entries<'static> {
    let bare = rewrite::undecorated(text);
    let (mut best, mut last) = (None, None);
    for rules in READINGS {
        let whole = rules.iter().fold(bare.to_string(), |text, rule| rule(&text));
        if last.as_ref() == Some(&whole) {
            continue;
        }
        let plain = rewrite::halved(&whole);
        let fault = match read_plain(&plain) {
            // A word, a slash and a digit are far more often the name of a file.
            Ok(all) if plain != text && all.iter().any(|one| one.board.shape().cells() < 4) => {
                Fault::NotSquare(all[0].board.shape().cells()).at(1)
            }
            Ok(all) if plain != whole && !has_pairs => {
                let same = plain.lines().zip(whole.lines()).take_while(|(new, old)| new == old);
                return Err(Fault::TwoOnALine.at(same.count() + 1).after(all.len()));
            }
            Ok(all) => return Ok(all.into_iter().map(Entry::into_owned).collect()),
            Err(fault) => name_missing_tile(&plain, fault),
        };
        if best.as_ref().is_none_or(|best| rank(&fault) > rank(best)) {
            best = Some(fault);
        }
        last = Some(whole);
    }
    Err(best.expect("the first reading is never skipped"))
}

/// The fault that is likelier to be the true one.
pub(super) fn likelier(plain: Located, rewritten: Located) -> Located {
    // A word that is no tile may be mere decoration, so that fault loses a tie.
    let is_dressing = matches!(plain.fault, Fault::Board(BoardError::NotATile(_)));
    if rank(&rewritten) > rank(&plain) || (is_dressing && rank(&rewritten) == rank(&plain)) {
        rewritten
    } else {
        plain
    }
}

/// How much sense a reading made of the text: the good boards before its fault, and then how near
/// it came to one more board.
fn rank(located: &Located) -> (usize, u8) {
    let nearness = match &located.fault {
        Fault::LoneNumber | Fault::NotSquare(..5) | Fault::FirstLine { .. } => 0,
        Fault::Board(BoardError::NotATile(_)) | Fault::NotText | Fault::TooManyCells => 1,
        Fault::Missing { .. } => 3,
        fault if fault.is_repeated_tile() => 4,
        _ => 2,
    };
    (located.boards_before, nearness)
}

/// Where the text, the line at fault or a list in it is a square board but for one tile, says which.
fn name_missing_tile(text: &str, located: Located) -> Located {
    const LONGEST_BOARD: usize = 1 << 12;
    let missing_from = |(part, is_joined): (Option<&str>, bool)| {
        let part = part.filter(|part| part.len() < LONGEST_BOARD)?.replace('/', " ");
        let mut lines = Lines::of_cell(&part);
        lines.is_joined = is_joined;
        lines.map_while(Result::ok).find_map(|Line { tiles, .. }| {
            let cells = tiles.len() as u32 + 1;
            let absent: Vec<_> = (0..cells).filter(|tile| !tiles.contains(tile)).collect();
            (cells > 4 && cells.isqrt().pow(2) == cells && absent.len() == 1)
                .then(|| (absent[0], cells))
        })
    };
    let top = text.trim_start().split_once('\n');
    let below_header = top.filter(|(top, _)| !top.contains(char::is_alphabetic)).map(|top| top.1);
    let line = text.lines().nth(located.line - 1);
    let parts = [(Some(text), true), (below_header, true), (line, true), (line, false)];
    let Some((tile, cells)) = parts.into_iter().find_map(missing_from) else { return located };
    let cause = match located.fault {
        cause @ (Fault::RowLength { .. }
        | Fault::Board(BoardError::Ragged | BoardError::TileCount { .. })) => cause,
        _ => Fault::NotSquare(cells as usize - 1),
    };
    Located { fault: Fault::Missing { tile, cause: cause.into() }, ..located }
}
