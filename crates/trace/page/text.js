// Finding elements, and putting words and numbers into them. Nothing here is ever read as HTML.

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/**
 * The element that page.html has at `selector`.
 * @template {Element} Kind
 * @param {ParentNode} within
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function find(within, selector, kind) {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
export function part(within, selector) {
  return find(within, selector, HTMLElement);
}

/**
 * Leaves text that is the same alone, which spares the browser a layout.
 * @param {ParentNode} within
 * @param {string} selector
 * @param {string} text
 */
export function say(within, selector, text) {
  const element = part(within, selector);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A number in few digits: only a small one keeps two decimals.
 * @param {number | null} number
 */
export function figure(number) {
  return number === null ? "–" : NUMBERS.format(number < 100 ? number : Math.round(number));
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Fills in a node's g, h and f.
 * @param {ParentNode} within
 * @param {{g: number, h: number | null}} node
 */
export function sayCosts(within, { g, h }) {
  say(within, ".g", figure(g));
  say(within, ".h", figure(h));
  say(within, ".f", figure(h === null ? null : g + h));
}
