//! Draws a plot. A [`Picture`] settles its axes, lines and markers once, and [`svg`] and
//! [`pgfplots`] each write that down.

mod axis;
pub mod pgfplots;
mod picture;
mod rows;
mod style;
pub mod svg;
mod ticks;

pub use picture::Picture;
