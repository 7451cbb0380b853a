//! Requests with their answers, and the boards that they are about.

use super::request::Request;
use crate::pdb::Part;

/// Some boards, as two columns of one length.
#[derive(Clone, Copy)]
pub struct Boards<'a, const PATTERNS: usize, const VIEWS: usize> {
    /// By board, the tile in each cell.
    pub tiles: &'a [[u8; 32]],
    /// By board, view and pattern.
    pub parts: &'a [[[Part; PATTERNS]; VIEWS]],
}

/// Requests that are answered together.
pub struct Batch {
    /// The first `length` count.
    pub requests: [Request; Self::ROOM],
    /// Once they are answered, the part that each leads to.
    pub parts: [Part; Self::ROOM],
    /// How many requests there are.
    pub length: usize,
}

impl Batch {
    /// The most requests that it holds. It is a power of two, so that an index needs no check.
    pub const ROOM: usize = 512;
}

impl Default for Batch {
    fn default() -> Self {
        Self { requests: [Request::default(); _], parts: [Part::default(); _], length: 0 }
    }
}
