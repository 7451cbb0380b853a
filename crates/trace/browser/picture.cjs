// Takes the README's picture, and writes it to the file that the argument names.

const { writeFileSync } = require("node:fs");
const png = require("upng-js");
const { goTo, launch, makePage, open } = require("./browser.cjs");

/** With so few, the file is far smaller and looks the same. */
const COLOURS = 96;

async function main() {
  const browser = await launch();
  const file = makePage(["trace", "2 3 4/1 5 0/7 6 8", "-s", "bfs,astar,idastar"]);
  const page = await open(browser, file, {
    viewport: { width: 1160, height: 740 },
    deviceScaleFactor: 1.5,
  });
  await goTo(page, 1500);
  const picture = png.decode(await page.screenshot());
  const smaller = png.encode(png.toRGBA8(picture), picture.width, picture.height, COLOURS);
  writeFileSync(process.argv[2], Buffer.from(smaller));
  await browser.close();
}

main();
