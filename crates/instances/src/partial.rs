//! The boards of an input that has not ended yet.

use crate::read::{Collector, read, with_line_feeds};
use crate::{Corpus, Fault, Instance, ReadError, ReadOptions};
use slidebench_core::BoardError;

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
            // Two closing brackets end a list of rows.
            collector.last_may_grow &= !text.trim_end().ends_with("]]");
            Ok(collector.into_settled())
        };
        settled_in(&text[..text.rfind('\n').map_or(0, |end| end + 1)]).or_else(
            |error: ReadError| {
                let lines_above = text.split_inclusive('\n').take(error.line.unwrap_or(1) - 1);
                let above =
                    settled_in(&text[..lines_above.map(str::len).sum()]).unwrap_or_default();
                if is_final(&error.fault) { Err(error) } else { Ok(above) }
            },
        )
    }
}

/// Most faults may be those of a board that is half typed, or of a table's title.
fn is_final(fault: &Fault) -> bool {
    matches!(
        fault,
        Fault::Board(BoardError::RepeatedTile { .. } | BoardError::GoalShape { .. })
            | Fault::TwoBlanks(_)
            | Fault::TwoOnALine
            | Fault::TooManyBoards
    )
}
