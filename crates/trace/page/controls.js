// The buttons, the slider and the keys that drive the clock.

/** @import { Act, Clock } from "./clock.js" */
import { figure, find, part, say } from "./text.js";

export class Controls {
  /**
   * @param {HTMLElement} bar
   * @param {Clock} clock
   * @param {() => void} redraw
   */
  constructor(bar, clock, redraw) {
    this.bar = bar;
    this.clock = clock;
    this.slider = find(bar, "#slider", HTMLInputElement);
    this.counter = find(bar, "#step", HTMLInputElement);
    this.speed = find(bar, "#speed", HTMLSelectElement);
    bar.hidden = clock.length === 0;
    part(bar, ".acts").hidden = clock.lengths.search === 0 || clock.lengths.solution === 0;

    /** @type {[string, string, () => void][]} */
    const actions = [
      ["#play", "click", () => clock.toggle()],
      ["#back", "click", () => clock.stepBy(-1)],
      ["#forward", "click", () => clock.stepBy(1)],
      ["#search", "click", () => this.goTo(0, "search")],
      ["#solution", "click", () => this.goTo(0, "solution")],
      ["#slider", "input", () => this.goTo(this.slider.valueAsNumber)],
      ["#step", "focus", () => this.goTo(clock.step)],
      ["#step", "input", () => this.goTo(Math.floor(this.counter.valueAsNumber) || 0)],
      // The redraw alone puts the clock's step back in place of what was typed.
      ["#step", "blur", () => {}],
      ["#speed", "change", () => this.changeSpeed(0)],
    ];
    for (const [selector, event, action] of actions) {
      part(bar, selector).addEventListener(event, action);
      part(bar, selector).addEventListener(event, redraw);
    }
    document.addEventListener("keydown", (event) => {
      const action = this.actionOf(event);
      if (!action) return;
      event.preventDefault();
      action();
      redraw();
    });
  }

  /**
   * @param {number} step
   * @param {Act} [act]
   */
  goTo(step, act) {
    this.clock.isPlaying = false;
    this.clock.seek(step, act);
  }

  /** @param {number} places How far to go in the list of speeds. */
  changeSpeed(places) {
    const { speed, clock } = this;
    speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + places, 0), speed.length - 1);
    clock.speeds[clock.act] = Number(speed.value);
  }

  /**
   * What a key does, unless the browser or the element in focus has a use for it.
   * @param {KeyboardEvent} event
   */
  actionOf({ key, target, shiftKey, altKey, ctrlKey, metaKey }) {
    const isTyping = target === this.counter || target === this.speed;
    const isPressing =
      key === " " && target instanceof Element && target.matches("button, summary");
    if (isTyping || isPressing || altKey || ctrlKey || metaKey) return undefined;
    const stride = shiftKey ? 100 : 1;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      " ": () => this.clock.toggle(),
      ArrowLeft: () => this.clock.stepBy(-stride),
      ArrowRight: () => this.clock.stepBy(stride),
      Home: () => this.goTo(0),
      End: () => this.goTo(Infinity),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
    };
    return keys[key];
  }

  update() {
    const { bar, clock, slider, counter, speed } = this;
    slider.max = counter.max = String(clock.length);
    slider.value = String(clock.step);
    if (document.activeElement !== counter) counter.value = String(clock.step);
    const chosen = String(clock.speeds[clock.act]);
    if (speed.value !== chosen) speed.value = chosen;
    say(bar, "#unit", clock.act === "search" ? "Step" : "Move");
    say(bar, "#length", `of ${figure(clock.length)}`);
    bar.classList.toggle("playing", clock.isPlaying);
    part(bar, "#play").ariaLabel = clock.isPlaying ? "Pause" : "Play";
    part(bar, "#back").ariaDisabled = String(clock.isAtBeginning);
    part(bar, "#forward").ariaDisabled = String(clock.isAtEnd);
    for (const act of ["search", "solution"]) {
      part(bar, `#${act}`).ariaPressed = String(act === clock.act);
    }
  }
}
