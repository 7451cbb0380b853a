//! Boards, and the parts that stand in for them.

mod boards;
