//! Correcting a heuristic by the errors that it has made along a node's own path (Thayer, Dionne
//! and Ruml, 2011).

use slidebench_search::{Estimator, Node, Problem};

/// At a mean error of 1 a path has made no progress, and d̂ would be infinite.
const GREATEST_ERROR: f64 = 0.999;

/// The best guesses at a node's cost and at its moves left.
#[derive(Clone, Copy)]
pub(super) struct Corrected {
    pub(super) f_hat: f64,
    pub(super) d_hat: f64,
}

/// Supposes that each move to come will show the mean error of the moves so far.
pub(super) fn corrector<H: Estimator>(problem: &Problem<H>) -> impl Fn(&Node<H>, u64) -> Corrected {
    let (first_f, first_d) = (problem.start().f(), problem.moves_left(&problem.start()));
    move |node, depth| {
        // Perfect estimates would keep f, and the depth plus d, the same all along a path.
        let (d, per_move) = (problem.moves_left(node), (depth.max(1) as f64).recip());
        let h_error = node.f().saturating_sub(first_f) as f64 * per_move;
        let d_error = (depth + d).saturating_sub(first_d) as f64 * per_move;
        let d_hat = d as f64 / (1.0 - d_error.min(GREATEST_ERROR));
        Corrected { f_hat: node.f() as f64 + d_hat * h_error, d_hat }
    }
}
