//! How a layer looks. No two in a chart share a marker, so colour is never all that tells them apart.

use crate::charts::plot::MOST_LAYERS;

/// Okabe and Ito's palette for the colour-blind, without the yellow that is faint on white. Beside
/// each colour is its stand-in on a dark page.
pub const COLOURS: [(u32, u32); 7] = [
    (0x0072B2, 0x3D9BE0),
    (0xE69F00, 0xE69F00),
    (0x009E73, 0x1FBF90),
    (0xD55E00, 0xF0702A),
    (0x000000, 0xF0F0F0),
    (0xCC79A7, 0xDD8FBB),
    (0x56B4E9, 0xA5DCFA),
];

/// The lengths of dashes and gaps, in widths of the line.
const DASHES: [&[f64]; 4] = [&[], &[4.0, 1.5], &[1.0, 1.2], &[5.0, 1.2, 1.0, 1.2]];

#[derive(Clone, Copy)]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Diamond,
    Wedge,
    Cross,
    Plus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style(usize);

impl Style {
    /// A style for each of at most [`MOST_LAYERS`] layers: the one it asks for, or the next free.
    pub fn distinct(wishes: impl Iterator<Item = usize>) -> Vec<Self> {
        let mut styles = Vec::new();
        for wish in wishes {
            let mut choices = (wish..wish + MOST_LAYERS).map(Self::numbered);
            styles.push(choices.find(|style| !styles.contains(style)).unwrap_or(Self(0)));
        }
        styles
    }

    pub fn numbered(number: usize) -> Self {
        Self(number % MOST_LAYERS)
    }

    /// Its place in [`COLOURS`].
    pub fn colour(self) -> usize {
        self.0 % COLOURS.len()
    }

    pub fn dashes(self) -> &'static [f64] {
        DASHES[self.0 % DASHES.len()]
    }

    pub fn shape(self) -> Shape {
        use Shape::{Circle, Cross, Diamond, Plus, Square, Triangle, Wedge};
        [Circle, Square, Triangle, Diamond, Wedge, Cross, Plus][self.0 % 7]
    }

    /// The shapes come round a second time as outlines.
    pub fn is_filled(self) -> bool {
        self.0 < 5
    }
}
