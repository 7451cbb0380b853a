//! Swapping the rows and the columns of a matrix of bits.

use rayon::prelude::*;

/// Fills `turned` with the columns of `matrix`. The rows of each have so many words.
pub(super) fn transpose(matrix: &[u64], row: usize, turned: &mut [u64], turned_row: usize) {
    turned.par_chunks_mut(64 * turned_row).enumerate().for_each(|(column, turned_rows)| {
        for (block, rows) in matrix.chunks(64 * row).enumerate() {
            let word = |number: usize| rows.get(number * row + column).copied().unwrap_or(0);
            let words = turned_rows[block..].iter_mut().step_by(turned_row);
            words.zip(transposed(std::array::from_fn(word))).for_each(|(word, bits)| *word = bits);
        }
    });
}

/// Swaps two quarters of a square, then two of each quarter, and so on.
fn transposed(mut square: [u64; 64]) -> [u64; 64] {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_bits = u64::MAX / ((1 << side) + 1);
        for rows in square.chunks_exact_mut(2 * side) {
            let (upper, lower) = rows.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> side ^ *lower) & low_bits;
                (*upper, *lower) = (*upper ^ difference << side, *lower ^ difference);
            }
        }
    }
    square
}
