//! Correcting a heuristic by the errors that it has made along a node's own path (Thayer, Dionne
//! and Ruml, 2011).

use slidebench_search::{Cost, Estimator, Node, Problem};

/// All that the corrected estimates of a node depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Position {
    g: Cost,
    h: Cost,
    /// The moves made, and the estimate of the moves left.
    pub(super) depth: u64,
    d: u64,
}

impl Position {
    #[inline]
    pub(super) fn of<H: Estimator>(node: &Node<H>, depth: u64, problem: &Problem<H>) -> Self {
        Self { g: node.g(), h: node.h(), depth, d: problem.moves_left(node) }
    }

    #[inline]
    pub(super) fn hash(self) -> usize {
        let mixed = self.g ^ self.h.rotate_left(13) ^ self.depth.rotate_left(26);
        (mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize
    }

    /// f̂ and d̂, supposing that each move to come shows the mean error of the moves from `root`.
    pub(super) fn corrected(self, root: Self) -> (f64, f64) {
        /// At a mean error of 1, a path has made no progress and d̂ would be infinite.
        const GREATEST_ERROR: f64 = 0.999;
        // Perfect estimates would keep g + h and depth + d the same all along a path.
        let per_move = |drift: u64| drift as f64 / self.depth.max(1) as f64;
        let h_error = per_move((self.g + self.h).saturating_sub(root.h));
        let d_error = per_move((self.depth + self.d).saturating_sub(root.d));
        let d_hat = self.d as f64 / (1.0 - d_error.min(GREATEST_ERROR));
        ((self.g + self.h) as f64 + d_hat * h_error, d_hat)
    }
}
