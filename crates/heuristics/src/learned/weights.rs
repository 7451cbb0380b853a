//! What the network has learned.

use super::{CHANNELS, Channels};
use slidebench_core::Shape;
use std::sync::{Arc, OnceLock};

/// Where each kind of weight lies, in rows that have a number for each channel.
pub mod rows {
    /// A trip of more rows or columns than this has the weights of one that has just so many.
    pub const LONGEST_LEG: usize = 6;
    /// The kinds of trip along one axis.
    pub const REACHES: usize = 2 * LONGEST_LEG + 1;
    /// For each trip, a row for each cell of a window. Trip 0 is no tile, and its rows are zero.
    pub const TRIPS: usize = 0;
    /// A window's bias, by its trip to the blank's goal cell.
    pub const FROM_GOAL: usize = TRIPS + (1 + REACHES * REACHES) * 9;
    /// More of its bias, by how far it is from each of the four edges.
    pub const FROM_EDGE: usize = FROM_GOAL + REACHES * REACHES;
    /// The distances from an edge that are told apart.
    pub const EDGE_DISTANCES: usize = 6;
    /// The number of rows.
    pub const COUNT: usize = FROM_EDGE + 4 * EDGE_DISTANCES;
}

/// So many rows are held, so that a row's number needs a mask and no test.
pub(super) const ROOM: usize = rows::COUNT.next_power_of_two();

/// The most cells that each set of weights is for. `scripts/train` makes the files.
const SHIPPED: [(usize, &[u8]); 4] = [
    (25, include_bytes!("weights/25.bin")),
    (36, include_bytes!("weights/36.bin")),
    (49, include_bytes!("weights/49.bin")),
    (256, include_bytes!("weights/256.bin")),
];

/// One set of weights. As a file, it is all [`rows`] in order, each number in two bytes with the
/// low one first.
#[derive(Clone, Debug)]
pub struct Weights(pub(super) Arc<[Channels; ROOM + 8]>);

impl Weights {
    /// The weights that were trained on boards most like `shape`.
    pub fn shipped(shape: Shape) -> &'static Self {
        static READ: [OnceLock<Weights>; SHIPPED.len()] = [const { OnceLock::new() }; _];
        let set = SHIPPED.iter().take_while(|(cells, _)| *cells < shape.cells()).count();
        READ[set].get_or_init(|| Self::from_bytes(SHIPPED[set].1))
    }

    /// The weights with these `numbers`, row by row. Any that are missing are 0.
    pub fn new(numbers: impl IntoIterator<Item = i16>) -> Self {
        let mut rows = vec![Channels([0; CHANNELS]); ROOM + 8];
        let places = bytemuck::cast_slice_mut::<_, i16>(&mut rows[..rows::COUNT]).iter_mut();
        places.zip(numbers).for_each(|(place, number)| *place = number);
        Self(Arc::<[Channels]>::from(rows).try_into().expect("the length is right"))
    }

    /// The weights in a file's `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::new(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)))
    }

    /// The bytes of their file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.numbers().iter().flat_map(|number| number.to_le_bytes()).collect()
    }

    /// All numbers, row by row.
    pub fn numbers(&self) -> &[i16] {
        bytemuck::cast_slice(&self.0[..rows::COUNT])
    }
}
