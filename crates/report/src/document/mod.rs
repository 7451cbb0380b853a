//! A document apart from its markup. All text in it is plain: each markup escapes what it must.

mod block;
mod file_names;
mod font;
pub mod html;
pub mod latex;
pub mod markdown;
mod table;
pub mod text;

pub use block::{Block, Chart};
pub use file_names::FileNames;
pub use font::Font;
pub use latex::Fragment;
pub use table::{Cell, Column, Table};
