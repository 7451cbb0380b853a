//! Sets of cells.

/// The most cells that a pattern database covers.
pub const MAX_CELLS: usize = 25;

/// A set of cells, as bits.
pub type Cells = u32;

/// The members of `cells`, from the lowest.
pub(super) fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then_some(cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}
