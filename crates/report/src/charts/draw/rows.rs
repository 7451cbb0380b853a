//! The y axis of a chart that has a row for each layer.

use super::axis::Axis;
use crate::charts::plot::{Dimension, Layer};
use crate::document::widths::wrap;

/// The ems at which a name on an axis wraps, and the most that it may take from the data.
pub const NAME_ROOM: f64 = 12.5;
const MOST_NAME_ROOM: f64 = 18.5;
/// The rows of one line that fit in a paper's column, above a caption.
const MOST_ROWS: f64 = 40.0;

/// The ems for names, and the number of charts that the rows then need.
pub fn room_and_parts(layers: &[Layer]) -> (f64, usize) {
    let parts = |room| {
        let total: f64 = layers.iter().map(|layer| height(&layer.name, room)).sum();
        (total / MOST_ROWS).ceil() as usize
    };
    let room = if parts(MOST_NAME_ROOM) < parts(NAME_ROOM) { MOST_NAME_ROOM } else { NAME_ROOM };
    (room, parts(room))
}

/// The first layer is at the top.
pub fn axis(layers: &[Layer], room: f64) -> Axis {
    let mut top = -0.5;
    let tick = |Layer { name, .. }: &Layer| {
        top += height(name, room);
        (top - height(name, room) / 2.0, name.clone())
    };
    let ticks = layers.iter().rev().map(tick).collect();
    Axis::new(&Dimension { ticks, ..Dimension::names("", []) }, &[0.0, top - 0.5])
}

/// Names of several lines need a gap, to be told apart.
fn height(name: &str, room: f64) -> f64 {
    match wrap(name, room).len() {
        1 => 1.0,
        lines => lines as f64 + 0.2,
    }
}
