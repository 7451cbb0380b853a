//! Draws the boards along a path, side by side like the frames of a film.

use slidebench_core::{Board, Move};
use std::io::{self, Write};

/// The width that every terminal has. A wider board gets a strip to itself.
const PAGE_WIDTH: usize = 80;
const GAP: &str = "  ";

/// Draws `start`, and the board after each move under the caption that `name` gives the move.
pub fn draw_path(
    start: &Board,
    path: &[Move],
    name: impl Fn(Move) -> String,
    output: &mut impl Write,
) -> io::Result<()> {
    let first = frame("start", start);
    let last_caption = format!("{}. u", path.len());
    let width = first.iter().chain([&last_caption]).map(|line| line.chars().count()).max();
    let width = width.unwrap_or_default();
    let steps = path.iter().zip(1..).scan(start.clone(), |board, (&step, number)| {
        *board = board.moved(step)?;
        Some(frame(&format!("{number}. {}", name(step)), board))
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
fn frame(caption: &str, board: &Board) -> Vec<String> {
    let shape = board.shape();
    let digits = (shape.cells() - 1).to_string().len();
    let cell = |&tile: &u8| match tile {
        0 => format!(" {:>digits$}", '·'),
        _ => format!(" {tile:>digits$}"),
    };
    let row = |tiles: &[u8]| format!("│{} │", tiles.iter().map(cell).collect::<String>());
    let edge = "─".repeat(shape.columns() * (digits + 1) + 1);
    let mut lines = vec![caption.into(), format!("┌{edge}┐")];
    lines.extend(board.tiles().chunks(shape.columns()).map(row));
    lines.push(format!("└{edge}┘"));
    lines
}
