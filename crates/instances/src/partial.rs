//! The boards of an input that has not ended yet.

use crate::read::{Collector, read, with_line_feeds};
use crate::{Corpus, Fault, Instance, ReadError, ReadOptions};
use slidebench_core::Shape;

impl Corpus {
    /// The instances in the first `bytes` of an input, as far as their form leaves no doubt that
    /// they are complete.
    ///
    /// # Errors
    /// If a board is bad, whatever may follow it.
    #[doc(hidden)]
    pub fn settled_instances(
        name: &str,
        bytes: &[u8],
        options: &ReadOptions,
    ) -> Result<Vec<Instance>, ReadError> {
        let options = ReadOptions { is_partial: true, ..options.clone() };
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let text = with_line_feeds(&text);
        let settled_in = |text: &str| {
            let mut collector = Collector::new(&options);
            read(name, text, &mut collector)?;
            Ok(collector
                .into_settled(|shape| options.shape != Some(shape) && may_grow(shape, text)))
        };
        let text = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        settled_in(text).or_else(|error: ReadError| {
            let lines_above = text.split_inclusive('\n').take(error.line.unwrap_or(1) - 1);
            let (above, rest) = text.split_at(lines_above.map(str::len).sum());
            let above = settled_in(above).unwrap_or_default();
            let below = rest.split_once('\n').map_or("", |(_, below)| below);
            // A bad line with good boards above and below it is not a board half typed.
            let is_passed = !above.is_empty() && settled_in(below).is_ok_and(|it| !it.is_empty());
            if is_passed || is_final(&error.fault, above.last()) { Err(error) } else { Ok(above) }
        })
    }
}

/// Whether the last board of `text` could go on. A square of a usual size hardly does, and neither
/// do rows that are split by `/` or closed as a list.
fn may_grow(shape: Shape, text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let last_line = lines.rfind(|line| !line.is_empty()).unwrap_or_default();
    let is_usual = shape.rows() == shape.columns() && shape.rows() > 2;
    !(is_usual || last_line.contains('/') || last_line.ends_with("]]"))
}

/// Whether no further text could mend `fault`. Most faults may be those of a board half typed, or
/// of a table's title, but not a line with one tile fewer than the `last` board.
fn is_final(fault: &Fault, last: Option<&Instance>) -> bool {
    match fault {
        Fault::Missing { cause, .. } => last.is_some_and(|last| {
            matches!(**cause, Fault::NotSquare(tiles) if tiles + 1 == last.puzzle().shape().cells())
        }),
        Fault::TwoOnALine | Fault::TooManyBoards => true,
        fault => fault.is_repeated_tile(),
    }
}
