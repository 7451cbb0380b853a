//! A document apart from its markup. All text in it is plain: each markup escapes what it must.

mod block;
mod file_names;
pub mod html;
pub mod latex;
pub mod markdown;
mod table;
pub mod text;
pub mod widths;

pub use block::{Block, Chart};
pub use file_names::FileNames;
pub use latex::Fragment;
pub use table::{Cell, Column, Table};
