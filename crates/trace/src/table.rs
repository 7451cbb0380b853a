//! Traces as a CSV.

use crate::trace::Trace;
use slidebench_results::{output_error, spreadsheet_text::guard};
use std::io::{self, Read, Write};

const COLUMNS: [&str; 8] = ["solver", "step", "board", "g", "h", "f", "parent", "open"];

/// Writes a row for each step of each of `traces`.
///
/// # Errors
/// Those of `output`.
pub fn write_csv(traces: &[Trace], output: impl Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(output);
    writer.write_record(COLUMNS).map_err(output_error)?;
    for trace in traces {
        for (step, number) in trace.steps.iter().zip(1_usize..) {
            let node = &trace.tree[step.node];
            let h = node.h.unwrap_or_default();
            let [g, h, f] = [node.g, h, node.g + h].map(|cost| rounded(cost).to_string());
            let (solver, board) = (guard(&trace.solver), node.board.to_string());
            let row = (solver, number, board, g, h, f, step.parent, step.open);
            writer.serialize(row).map_err(output_error)?;
        }
    }
    writer.flush()
}

/// Whether `input` holds what [`write_csv`] wrote, or nothing at all.
///
/// # Errors
/// Those of `input`.
pub fn holds_only_traces(input: impl Read) -> io::Result<bool> {
    let (header, mut beginning) = (COLUMNS.join(","), Vec::new());
    input.take(header.len() as u64).read_to_end(&mut beginning)?;
    Ok(beginning.is_empty() || beginning == header.as_bytes())
}

/// Six decimals, so that sums of fractions that are equal also look it.
fn rounded(cost: f64) -> f64 {
    (cost * 1e6).round() / 1e6
}
