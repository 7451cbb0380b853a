//! Keeps users' text from being run as a formula when a spreadsheet opens the CSV.
//!
//! Text that would be run gets a leading `'`, which reading takes off again.

use std::borrow::Cow;

/// Looks past apostrophes, so that text which already looks guarded reads back unchanged.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
}

/// `text` as it is stored in a cell.
pub fn guard(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

/// The text that [`guard`] stored as `cell`.
pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}
