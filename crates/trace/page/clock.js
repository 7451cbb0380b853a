// The one clock of a page. It counts the searches' expansions, and then the solutions' moves.

/** @typedef {"search" | "solution"} Act */

/** The seconds for which a finished search stands before its solution begins. */
const INTERVAL = 1.2;

export class Clock {
  /** @param {Record<Act, number>} lengths */
  constructor(lengths) {
    this.lengths = lengths;
    /** @type {Act} */
    this.act = lengths.search > 0 ? "search" : "solution";
    /** In this act, with the fraction of a step that has passed. */
    this.time = 0;
    this.isPlaying = false;
    /** In each act, the steps a second that the user has chosen, or 0 to leave it to the clock. */
    this.speeds = { search: 0, solution: 0 };
    this.waited = 0;
  }

  get step() {
    return Math.floor(this.time);
  }

  get length() {
    return this.lengths[this.act];
  }

  get isAtBeginning() {
    return this.step === 0 && (this.act === "search" || this.lengths.search === 0);
  }

  get isAtEnd() {
    return this.step === this.length && (this.act === "solution" || this.lengths.solution === 0);
  }

  /** Left to itself, the clock begins slowly enough to follow, and then gathers speed. */
  get speed() {
    const gathering =
      this.act === "search"
        ? Math.max(1.5, this.time / 3)
        : Math.max(3, Math.min(this.time / 8, this.length / 30));
    return this.speeds[this.act] || gathering;
  }

  /**
   * @param {number} step
   * @param {Act} act
   */
  seek(step, act = this.act) {
    this.act = act;
    this.time = Math.min(Math.max(step, 0), this.length);
    this.waited = 0;
  }

  /**
   * Pauses, and goes so many `steps` on or back. From the end of one act it enters the other.
   * @param {number} steps
   */
  stepBy(steps) {
    this.isPlaying = false;
    if (steps > 0 && this.step === this.length && !this.isAtEnd) this.seek(0, "solution");
    else if (steps < 0 && this.step === 0 && !this.isAtBeginning) this.seek(Infinity, "search");
    else this.seek(this.step + steps);
  }

  toggle() {
    if (this.isAtEnd && !this.isPlaying) this.seek(0, this.lengths.search ? "search" : "solution");
    this.isPlaying = !this.isPlaying;
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!this.isPlaying) return;
    if (this.step < this.length) this.seek(this.time + seconds * this.speed);
    else this.waited += seconds;
    if (this.isAtEnd) this.isPlaying = false;
    else if (this.waited > INTERVAL) this.seek(0, "solution");
  }
}
