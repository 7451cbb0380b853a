//! A trace as the page's script reads it. `page/data.js` describes each field.
//!
//! A board is sent only for a root, and the script finds the others by their moves. Numbers that
//! follow each other closely are sent as differences, which have few digits.

use crate::trace::Trace;
use crate::tree::{Node, Side};
use serde_json::{Value, json};

pub(crate) fn pack(trace: &Trace) -> Value {
    let Trace { tree, steps, iterations, .. } = trace;
    let nodes = || tree.nodes.iter();
    let roots = nodes().enumerate().filter(|(_, node)| node.origin.is_none());
    let root = |(number, node): (usize, &Node)| {
        let is_backward = node.side == Side::Goal;
        json!({ "node": number, "tiles": node.board.tiles(), "g": node.g, "isBackward": is_backward })
    };
    let letter = |node: &Node| node.origin.map_or('.', |(_, direction)| direction.letter());
    let estimates = nodes().map(|node| node.h.map(short)).filter(|_| trace.is_informed);
    let iterations = iterations.iter().map(|iteration| {
        json!({ "firstStep": iteration.first_step, "bound": iteration.bound.map(short) })
    });
    json!({
        "roots": roots.map(root).collect::<Value>(),
        "parents": differences(nodes().map(|node| node.parent().map_or(-1, |it| it as i64))),
        "moves": nodes().map(letter).collect::<String>(),
        "estimates": estimates.collect::<Value>(),
        "changed": differences(tree.history.iter().map(|&(node, _)| node as i64)),
        "states": tree.history.iter().map(|&(_, it)| char::from(b'0' + it as u8)).collect::<String>(),
        "generated": differences(steps.iter().map(|step| step.generated as i64)),
        "iterations": iterations.collect::<Value>(),
        "tips": trace.tips,
    })
}

fn differences(numbers: impl Iterator<Item = i64>) -> Vec<i64> {
    numbers.scan(0, |last, number| Some(number - std::mem::replace(last, number))).collect()
}

/// `number` with three decimals at most, and no `.0`.
fn short(number: f64) -> Value {
    let rounded = (number * 1e3).round() / 1e3;
    if rounded.fract() == 0.0 { json!(rounded as i64) } else { json!(rounded) }
}
