// A board: its moves, and its tiles on the page.

/** A board that follows a path, in either direction, and adds up the cost. */
export class Walk {
  /**
   * @param {number[]} start
   * @param {string} path
   * @param {{columns: number, costs: number[]}} puzzle
   */
  constructor(start, path, { columns, costs }) {
    this.tiles = [...start];
    this.blank = start.indexOf(0);
    this.path = path;
    this.costs = costs;
    /** @type {Record<string, number>} */
    this.offsets = { u: -columns, d: columns, l: -1, r: 1 };
    this.position = 0;
    this.cost = 0;
  }

  /** The tile that the last move slid, or 0 at the start. */
  get moved() {
    if (this.position === 0) return 0;
    return this.tiles[this.blank - this.offsets[this.path[this.position - 1]]];
  }

  /** @param {number} moves How many to have made. Past the path's end, all of them. */
  seek(moves) {
    while (this.position < Math.min(moves, this.path.length)) {
      this.cost += this.slide(this.offsets[this.path[this.position++]]);
    }
    while (this.position > moves) {
      this.cost = Math.max(0, this.cost - this.slide(-this.offsets[this.path[--this.position]]));
    }
    return this;
  }

  /**
   * Moves the blank, and gives the cost.
   * @param {number} offset
   */
  slide(offset) {
    const tile = this.tiles[this.blank + offset];
    this.tiles[this.blank] = tile;
    this.blank += offset;
    this.tiles[this.blank] = 0;
    return this.costs[tile];
  }
}

/** An element for each tile. The style sheet slides it when its cell changes. */
export class BoardView {
  /**
   * @param {HTMLElement} element
   * @param {{columns: number, goal: number[]}} puzzle
   */
  constructor(element, { columns, goal }) {
    const rows = goal.length / columns;
    this.element = element;
    this.columns = columns;
    this.goal = goal;
    this.cells = goal.map(() => -1);
    this.moved = 0;
    this.tiles = goal.map((_, tile) => {
      const square = document.createElement("span");
      square.textContent = String(tile);
      // The hue of a tile's row in the goal shows order growing where numbers are too small.
      square.style.setProperty("--home", String(Math.floor(goal.indexOf(tile) / columns) / rows));
      return square;
    });
    element.style.setProperty("--columns", String(columns));
    element.style.setProperty("--rows", String(rows));
    element.classList.toggle("large", goal.length > 25);
    element.replaceChildren(...this.tiles.slice(1));
  }

  /** @param {{tiles: number[], moved: number}} board */
  show({ tiles, moved }) {
    tiles.forEach((tile, cell) => {
      if (this.cells[tile] === cell) return;
      this.cells[tile] = cell;
      const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
      this.tiles[tile].style.translate = `${column * 100}% ${row * 100}%`;
      this.tiles[tile].classList.toggle("home", this.goal[cell] === tile);
    });
    this.tiles[this.moved].classList.remove("moved");
    this.tiles[moved].classList.add("moved");
    this.moved = moved;
    const gap = (/** @type {number} */ cell) => (cell % this.columns === 0 ? "/" : " ");
    const text = tiles.map((tile, cell) => gap(cell) + tile).join("");
    this.element.ariaLabel = text.slice(1);
  }
}
