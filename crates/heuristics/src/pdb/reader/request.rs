//! A question to one view of a heuristic.

use crate::pdb::index::STEPS;
use slidebench_core::Move;

/// Asks for the part that a move changes, in one view of one board. Once answered, it also tells
/// which part that is, and whether its value rose.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Request(u32);

/// The lowest bit of each field. The move is at the bottom.
pub(super) mod field {
    pub const CELL: u32 = 2;
    pub const VIEW: u32 = 8;
    pub const ROSE: u32 = 10;
    pub const PLACE: u32 = 11;
    pub const BOARD: u32 = 16;
}

impl Request {
    /// For the blank of any board moving in `direction` to `cell`.
    pub fn new(direction: Move, cell: u8) -> Self {
        Self(u32::from(cell) << field::CELL | direction as u32)
    }

    /// A new request, put to this `view` of the board with this number.
    #[inline(always)]
    pub fn to(self, board: usize, view: usize) -> Self {
        Self((board as u32) << field::BOARD | (view as u32) << field::VIEW | self.0 & 0xFF)
    }

    #[inline(always)]
    pub(super) fn placed(self, place: usize) -> Self {
        Self(self.0 | (place as u32) << field::PLACE)
    }

    #[inline(always)]
    pub(super) fn answered(self, rose: bool) -> Self {
        Self(self.0 | u32::from(rose) << field::ROSE)
    }

    /// The number of its board.
    #[inline(always)]
    pub fn board(self) -> usize {
        self.0 as usize >> field::BOARD
    }

    /// The view that it asks.
    #[inline(always)]
    pub fn view(self) -> usize {
        (self.0 as usize >> field::VIEW) % 4
    }

    /// The move of the blank.
    #[inline(always)]
    pub fn direction(self) -> Move {
        Move::ALL[self.0 as usize % 4]
    }

    /// The cell that the blank moves to.
    #[inline(always)]
    pub fn cell(self) -> usize {
        self.step() / 4
    }

    /// That cell and the move, as one number.
    #[inline(always)]
    pub(super) fn step(self) -> usize {
        self.0 as usize % STEPS
    }

    /// The place of the part that changed, among those of its board in all views.
    #[inline(always)]
    pub fn place(self) -> usize {
        (self.0 as usize >> field::PLACE) % 16
    }

    /// Whether that part's value rose.
    #[inline(always)]
    pub fn rose(self) -> bool {
        self.0 >> field::ROSE & 1 == 1
    }
}
