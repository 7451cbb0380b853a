//! Fills a table by a breadth-first search over sets of bits.
//!
//! Most moves keep the tiles' order, so one OR of two rows makes that move in every order at once.
//! A layer lies in zones of one colour and the next in those of the other. Each zone of the next
//! pulls from its neighbours and writes only its own rows, so threads need no locks.

use super::index::{Hop, Index};
use super::transpose::transpose;
use super::zones::Zone;
use crate::cache::Progress;
use bytesize::ByteSize;
use rayon::prelude::*;
use slidebench_core::PrepareError;
use slidebench_search::parts::memory;

/// The memory that [`build`] takes.
pub(super) fn bytes_to_build(index: &Index) -> u64 {
    3 * (index.words() * size_of::<u64>()) as u64
}

/// How many entries of a zone are in its current layer, and how many have been reached.
#[derive(Clone, Copy, Default)]
struct Tally {
    in_layer: u32,
    reached: u32,
}

/// The second-lowest bit of each entry's distance from the first order of the zone `goal`.
pub(super) fn build(
    index: &Index,
    goal: usize,
    progress: &Progress<'_>,
) -> Result<Vec<u64>, PrepareError> {
    let empty = || zeros(index, index.words());
    let (mut table, mut reached, mut layers) = (empty()?, empty()?, empty()?);
    let mut tallies = vec![Tally::default(); index.zones.list.len()];
    let (row, split) = (index.words_per_zone, index.zones.first_of_colour_1);
    (reached[goal * row], layers[goal * row]) = (1, 1);
    tallies[goal] = Tally { in_layer: 1, reached: 1 };

    let mut total = 1;
    for distance in 1_usize.. {
        let fills_first_half = (goal < split) == distance.is_multiple_of(2);
        let zones = if fills_first_half { 0..split } else { split..tallies.len() };
        let (next, rows) = halves(&mut layers, split * row, fills_first_half);
        let (next_tallies, tallies) = halves(&mut tallies, split, fills_first_half);
        let layer =
            Layer { index, rows, tallies, first_zone: if fills_first_half { split } else { 0 } };

        let words = zones.start * row..zones.end * row;
        let rows = (
            next.par_chunks_mut(row),
            reached[words.clone()].par_chunks_mut(row),
            table[words].par_chunks_mut(row),
        );
        let each_zone = (&index.zones.list[zones], next_tallies, rows)
            .into_par_iter()
            .with_max_len(1 + 65_536 / row);
        let found: usize = each_zone
            .map(|(&zone, tally, (next, reached, table))| {
                tally.in_layer = 0;
                if (tally.reached as usize) < index.orders && layer.pull_into(next, zone) {
                    tally.in_layer = keep_new(next, reached, (distance & 2 != 0).then_some(table));
                    tally.reached += tally.in_layer;
                }
                tally.in_layer as usize
            })
            .sum();
        if found == 0 {
            break;
        }
        total += found;
        progress.report(total as f64 / (index.zones.list.len() * index.orders) as f64)?;
    }
    drop((reached, layers));
    if !index.is_by_order {
        return Ok(table);
    }
    let mut by_order = zeros(index, index.orders * index.words_per_row)?;
    transpose(&table, index.words_per_zone, &mut by_order, index.words_per_row);
    Ok(by_order)
}

/// The entries at one distance.
struct Layer<'a> {
    index: &'a Index,
    rows: &'a [u64],
    tallies: &'a [Tally],
    first_zone: usize,
}

impl Layer<'_> {
    /// Sets `next` to the orders of `zone` that are one move from this layer, unless none is.
    fn pull_into(&self, next: &mut [u64], zone: Zone) -> bool {
        let mut is_touched = false;
        for (from, to) in self.index.grid.slides(zone) {
            let cells = zone.cells ^ 1 << from ^ 1 << to;
            let source = self.index.zones.on(cells).zone(from) - self.first_zone;
            if self.tallies[source].in_layer == 0 {
                continue;
            }
            if !std::mem::replace(&mut is_touched, true) {
                next.fill(0);
            }
            let row = &self.rows[source * next.len()..][..next.len()];
            match self.index.orders_after(cells, &Hop::new(to, from)) {
                None => next.iter_mut().zip(row).for_each(|(next, word)| *next |= word),
                Some(orders) => scatter(row, orders, next),
            }
        }
        is_touched
    }
}

/// For each bit set in `row`, sets the bit of `next` that `orders` gives for it.
fn scatter(row: &[u64], orders: &[u16], next: &mut [u64]) {
    for (&(mut word), orders) in row.iter().zip(orders.chunks(64)) {
        while word != 0 {
            let order = orders[word.trailing_zeros() as usize];
            next[usize::from(order / 64)] |= 1 << (order % 64);
            word &= word - 1;
        }
    }
}

/// Drops from `next` what was `reached` before, records the rest, and counts it.
fn keep_new(next: &mut [u64], reached: &mut [u64], table: Option<&mut [u64]>) -> u32 {
    for (next, reached) in next.iter_mut().zip(reached) {
        *next &= !*reached;
        *reached |= *next;
    }
    table
        .into_iter()
        .for_each(|table| table.iter_mut().zip(&*next).for_each(|(bits, new)| *bits |= new));
    next.iter().map(|word| word.count_ones()).sum()
}

/// The half of `items` to write and the half to read.
fn halves<Item>(items: &mut [Item], split: usize, writes_first: bool) -> (&mut [Item], &[Item]) {
    let (first, second) = items.split_at_mut(split);
    if writes_first { (first, second) } else { (second, first) }
}

fn zeros(index: &Index, length: usize) -> Result<Vec<u64>, PrepareError> {
    let refusal = || {
        let needed = ByteSize(bytes_to_build(index));
        PrepareError::Unsupported(format!(
            "building a table needs {needed} of memory, which the system refuses"
        ))
    };
    let mut words = memory::try_with_capacity(length).ok_or_else(refusal)?;
    words.par_extend(rayon::iter::repeat_n(0, length));
    Ok(words)
}
