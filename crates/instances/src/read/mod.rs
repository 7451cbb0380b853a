//! From text to instances.
//!
//! There are three kinds of input, which [`input`] tells apart. [`text`] is bare tiles: [`lines`]
//! splits it into [`words`], and [`grid`] joins the lines into boards. A [`table`] under its
//! [`header`], and [`json`], are records, whose [`fields`] hold such text in each [`cell`]. Text
//! that fails is given to [`loose`], which reads it again after each [`rewrite`]. All boards go to
//! one [`Collector`], and [`files`] brings the bytes.

mod cell;
mod collector;
mod fields;
mod files;
mod grid;
mod header;
mod input;
mod json;
mod lines;
mod loose;
mod rewrite;
mod rows;
mod table;
mod text;
mod words;

pub(crate) use cell::one_board;
pub(crate) use collector::Collector;
pub(crate) use input::{read, with_line_feeds};
