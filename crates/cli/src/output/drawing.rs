//! Draws the boards along a path, side by side like the frames of a film.

use slidebench_core::{Board, Move};
use std::io::{self, Write};

/// The width that every terminal has. A wider board gets a strip to itself.
const PAGE_WIDTH: usize = 80;
const GAP: &str = "  ";

/// Draws `start`, and the board after each move under the caption that `name` gives the move.
/// The tile that has just moved is in brackets, which need no colour and survive copying.
pub fn draw_path(
    start: &Board,
    path: &[Move],
    name: impl Fn(Move) -> String,
    output: &mut impl Write,
) -> io::Result<()> {
    let first = frame("start", start, None);
    let last_caption = format!("{}. u", path.len());
    let width = first.iter().chain([&last_caption]).map(|line| line.chars().count()).max();
    let width = width.unwrap_or_default();
    let steps = path.iter().zip(1..).scan(start.clone(), |board, (&step, number)| {
        let filled = board.blank();
        *board = board.moved(step)?;
        Some(frame(&format!("{number}. {}", name(step)), board, Some(board.tiles()[filled])))
    });
    let mut frames = [first].into_iter().chain(steps).peekable();
    let frames_per_strip = ((PAGE_WIDTH + GAP.len()) / (width + GAP.len())).max(1);
    while frames.peek().is_some() {
        let strip: Vec<_> = frames.by_ref().take(frames_per_strip).collect();
        for index in 0..strip[0].len() {
            let parts: Vec<_> =
                strip.iter().map(|frame| format!("{:width$}", frame[index])).collect();
            writeln!(output, "{}", parts.join(GAP).trim_end())?;
        }
    }
    writeln!(output)
}

/// The lines of one board in a box, under its caption.
fn frame(caption: &str, board: &Board, moved: Option<u8>) -> Vec<String> {
    let shape = board.shape();
    let digits = (shape.cells() - 1).to_string().len();
    let row = |tiles: &[u8]| format!("│{}│", row(tiles, digits, moved));
    let edge = "─".repeat(shape.columns() * (digits + 1) + 1);
    let mut lines = vec![caption.into(), format!("┌{edge}┐")];
    lines.extend(board.tiles().chunks(shape.columns()).map(row));
    lines.push(format!("└{edge}┘"));
    lines
}

/// Tiles with a space on either side of each. Around the tile that has `moved`, those are brackets.
fn row(tiles: &[u8], digits: usize, moved: Option<u8>) -> String {
    let (mut text, mut gap) = (String::new(), ' ');
    for &tile in tiles {
        let is_moved = Some(tile) == moved;
        let label = if tile == 0 { "·".into() } else { tile.to_string() };
        text.push(if is_moved { '[' } else { gap });
        text += &format!("{label:>digits$}");
        gap = if is_moved { ']' } else { ' ' };
    }
    text.push(gap);
    text
}
