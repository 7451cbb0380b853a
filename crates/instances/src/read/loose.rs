//! Reads text again after each rewriting, and picks the likeliest fault if none helps.

use super::grid::Entries;
use super::lines::Lines;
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
        let mut relocate = same_line(&plain, text);
        let fault = match read_plain(&plain) {
            // A word, a slash and a digit are far more often the name of a file.
            Ok(all) if plain != text && all.iter().any(|one| one.board.shape().cells() < 4) => {
                Fault::NotSquare(all[0].board.shape().cells()).at(0)
            }
            Ok(all) if plain != whole && !has_pairs => {
                let same = plain.bytes().zip(whole.bytes()).take_while(|(new, old)| new == old);
                return Err(Fault::TwoOnALine.at(relocate(same.count())).after(all.len()));
            }
            Ok(all) => return Ok(all.into_iter().map(|one| one.moved(&mut relocate)).collect()),
            Err(fault) => name_missing_tile(&plain, fault).moved(relocate),
        };
        if best.as_ref().is_none_or(|best| rank(&fault) > rank(best)) {
            best = Some(fault);
        }
        last = Some(whole);
    }
    Err(best.expect("the first reading is never skipped"))
}

/// Takes rising offsets in `from` to the starts of the same lines in `to`.
fn same_line<'a>(from: &'a str, to: &'a str) -> impl FnMut(usize) -> usize + 'a {
    let mut ends = from.match_indices('\n').zip(to.match_indices('\n')).peekable();
    let mut start = 0;
    move |offset| {
        while let Some((_, (end, _))) = ends.next_if(|((end, _), _)| *end < offset) {
            start = end + 1;
        }
        start
    }
}

/// Whether the fault of a `rewritten` text is likelier to be the true one than that of the `plain`.
pub(super) fn is_better(rewritten: &Located, plain: &Located) -> bool {
    let (ours, theirs) = (rank(rewritten), rank(plain));
    ours > theirs
        || (ours == theirs && matches!(plain.fault, Fault::Board(BoardError::NotATile(_))))
}

/// The reading that made most sense of the text: by its good boards, then by how near it came to
/// another.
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

/// Where the text, or the line at fault, is a square board but for one tile, says which.
fn name_missing_tile(text: &str, located: Located) -> Located {
    const LONGEST_BOARD: usize = 1 << 12;
    let missing_from = |part: &str| {
        let part = Some(part).filter(|part| part.len() < LONGEST_BOARD)?.replace('/', " ");
        let mut lines = Lines::of_cell(&part);
        lines.is_joined = true;
        let tiles = lines.next()?.ok()?.tiles;
        let cells = tiles.len() as u32 + 1;
        let absent: Vec<_> = (0..cells).filter(|tile| !tiles.contains(tile)).collect();
        (cells > 4 && cells.isqrt().pow(2) == cells && absent.len() == 1)
            .then(|| (absent[0], cells))
    };
    let top = text.trim_start().split_once('\n');
    let below_header = top.filter(|(top, _)| !top.contains(char::is_alphabetic)).map(|top| top.1);
    let parts = [Some(text), below_header, text[located.offset..].lines().next()];
    let Some((tile, cells)) = parts.into_iter().flatten().find_map(missing_from) else {
        return located;
    };
    let cause = match located.fault {
        cause @ (Fault::RowLength { .. }
        | Fault::Board(BoardError::Ragged | BoardError::TileCount { .. })) => cause,
        _ => Fault::NotSquare(cells as usize - 1),
    };
    Located { fault: Fault::Missing { tile, cause: cause.into() }, ..located }
}
