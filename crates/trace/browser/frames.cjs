// Measures how smoothly three searches of a 15-puzzle play their last 5,000 steps.

const { statSync } = require("node:fs");
const { goTo, launch, makePage, open } = require("./browser.cjs");

const BOARD = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";
const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
};

/** In the page: plays to the end, and gives the milliseconds from each frame to the next. */
async function play() {
  const gaps = [];
  document.querySelector("#play").click();
  let last = await new Promise(requestAnimationFrame);
  do {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  } while (document.querySelector("#play").ariaLabel === "Pause");
  return gaps.sort((one, other) => one - other);
}

async function main() {
  const browser = await launch();
  for (const steps of [25_000, 200_000]) {
    const file = makePage(["trace", BOARD, "--goal", "blank-first", "--steps", String(steps)]);
    for (const [name, screen] of Object.entries(SCREENS)) {
      const page = await open(browser, file, { ...screen, reducedMotion: "no-preference" });
      await goTo(page, steps - 5000);
      await page.selectOption("#speed", "1000");
      const gaps = await page.evaluate(play);
      const [median, slow] = [0.5, 0.95].map((share) => gaps[Math.floor(share * gaps.length)]);
      console.log(
        `${steps} steps, ${(statSync(file).size / 1e6).toFixed(1)} MB, ${name}:`,
        `${gaps.length} frames, median ${median.toFixed(1)} ms, 95% within ${slow.toFixed(1)} ms`,
      );
      await page.close();
    }
  }
  await browser.close();
}

main();
