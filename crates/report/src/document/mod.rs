//! A document apart from its markup. All text in it is plain: each markup escapes what it must.

mod block;
pub mod html;
pub mod latex;
pub mod markdown;
mod table;
pub mod text;

pub use block::{Block, Chart};
pub use table::{Cell, Column, Table};
