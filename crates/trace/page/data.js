// What the page is made from, as src/page.rs and src/packing.rs write it.

/**
 * One puzzle, and what one solver made of it.
 * @typedef {object} PanelData
 * @property {string} name
 * @property {number} columns
 * @property {number[]} start The tile in each cell, 0 being the blank.
 * @property {number[]} goal
 * @property {string} metric
 * @property {number[]} costs Of moving each tile.
 * @property {string | null} path The blank's moves, as letters.
 * @property {number | null} cost Of that path, unless every move costs 1.
 * @property {string} ending A word or two, unless the search simply found its path.
 * @property {string} remark Why it ended so, where that needs saying.
 * @property {SearchData} [search]
 */

/**
 * A tree and its history. Nodes are numbered in the order in which they appear.
 * @typedef {object} SearchData
 * @property {Root[]} roots
 * @property {number[]} parents Of each node, or -1, as differences.
 * @property {string} moves The letter of the move to each node.
 * @property {(number | null)[]} estimates The h of each node. Empty without a heuristic.
 * @property {number[]} changed The node of each change of state, as differences.
 * @property {string} states The digit of each new state. Each step begins with a CLOSED.
 * @property {number[]} generated The count after each step, as differences.
 * @property {{firstStep: number, bound: number | null}[]} iterations
 * @property {(number | null)[]} tips The solution's last node from the start, and from the goal.
 */

/** @typedef {{node: number, tiles: number[], g: number, isBackward: boolean}} Root */

// The states of a node, which is 0 until it is first seen.
export const OPEN = 1;
export const CLOSED = 2;
export const DROPPED = 3;

/**
 * The numbers that have these `differences`.
 * @param {number[]} differences
 */
export function sums(differences) {
  const numbers = Int32Array.from(differences);
  for (let index = 1; index < numbers.length; index++) numbers[index] += numbers[index - 1];
  return numbers;
}
