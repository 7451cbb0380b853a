//! Numbering the orders in which items can stand, and how a move changes that number.
//!
//! Read a board row by row, skipping the blank. A sideways move leaves the tiles' order as it was.
//! A vertical one carries a tile past a few others, which is a [`carry_table`] look-up.

/// The most items whose orders can be numbered by a `u16`.
pub const MAX_ITEMS: usize = 8;

/// The number of orders of `items` things.
pub fn factorial(items: usize) -> usize {
    (1..=items).product()
}

/// The place of `order` among all orders of its distinct items, sorted lexicographically.
pub fn rank(order: &[u8]) -> usize {
    order.iter().enumerate().fold(0, |rank, (place, item)| {
        let smaller_later = order[place..].iter().filter(|later| *later < item).count();
        rank * (order.len() - place) + smaller_later
    })
}

/// The order of the items `0..items` that has `rank`, followed by padding.
pub fn unrank(mut rank: usize, items: usize) -> [u8; MAX_ITEMS] {
    let mut order = [0, 1, 2, 3, 4, 5, 6, 7];
    for place in 0..items {
        let orders_of_rest = factorial(items - 1 - place);
        order[place..=place + rank / orders_of_rest].rotate_right(1);
        rank %= orders_of_rest;
    }
    order
}

/// For each rank, the rank after the item in place `from` is carried to place `to`.
pub fn carry_table(items: usize, from: usize, to: usize) -> Vec<u16> {
    // A rank has one digit a place, and only the digits of the places passed can change. So the
    // work is done once for each value of those digits, and repeated for those before and after.
    let (first, last) = (from.min(to), from.max(to));
    let (period, run) = (factorial(items - first), factorial(items - 1 - last));
    let carried = |start: usize| {
        let mut order = unrank(start, items - first);
        let passed = &mut order[..=last - first];
        if from < to {
            passed.rotate_left(1)
        } else {
            passed.rotate_right(1)
        }
        rank(&order[..items - first])
    };
    let runs: Vec<usize> = (0..period).step_by(run).map(carried).collect();
    let mut table = Vec::with_capacity(factorial(items));
    for base in (0..factorial(items)).step_by(period) {
        for start in &runs {
            table.extend((base + start..base + start + run).map(|rank| rank as u16));
        }
    }
    table
}
