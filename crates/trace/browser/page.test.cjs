// Uses the pages as a reader does, in a real browser.

const assert = require("node:assert/strict");
const { statSync } = require("node:fs");
const { after, before, test } = require("node:test");
const { drawn, goTo, launch, makePage, open, slidebench } = require("./browser.cjs");

const [START, GOAL] = ["2 3 4/1 5 0/7 6 8", "1 2 3/4 5 6/7 8 0"];
const NEAR = "1 2 3/0 5 6/4 7 8";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** Runs `use` on the page in `file`, which must neither fail nor ask for anything. */
async function withPage(file, options, use) {
  const page = await open(browser, file, options);
  await use(page);
  assert.deepEqual(page.mishaps, []);
  await page.close();
}

async function texts(page, selector) {
  await drawn(page);
  return page.locator(selector).allTextContents();
}

async function boards(page, within = ".hand") {
  await drawn(page);
  return page.locator(`${within} .board`).evaluateAll((all) => all.map((one) => one.ariaLabel));
}

async function time(page) {
  return `${await texts(page, "#unit")} ${await page.inputValue("#step")}`;
}

/** The middle of the pixels of the first tree that have a colour of the style sheet, if any do. */
function spotOf(page, name) {
  return page.evaluate((name) => {
    const canvas = document.querySelector("canvas");
    const colour = getComputedStyle(canvas).getPropertyValue(`--${name}`);
    const wanted = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const spot = { x: 0, y: 0 };
    let count = 0;
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (wanted.some((value, channel) => data[4 * pixel + channel] !== value)) continue;
      spot.x += pixel % canvas.width;
      spot.y += Math.floor(pixel / canvas.width);
      count++;
    }
    return count === 0 ? null : { x: spot.x / count, y: spot.y / count };
  }, name);
}

test("at any step, forward or back, the page shows that row of the CSV", async () => {
  for (const [specs, metric] of [
    ["bfs,astar,idastar,bibfs,mm,rbfs,dfs,beam:width=20,astar:reverse=true", "unit"],
    ["astar,idastar,bae", "inverse"],
  ]) {
    const words = ["trace", START, "-s", specs, "--metric", metric, "--steps", "3000"];
    const rows = slidebench(words)
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    await withPage(makePage(words), {}, async (page) => {
      const names = await texts(page, "h2");
      assert.equal(names.length, specs.split(",").length);
      for (const step of [1, 200, 3000, 57, 2]) {
        await goTo(page, step);
        const hands = await boards(page);
        const [gs, opens] = [await texts(page, ".hand .g"), await texts(page, ".open")];
        names.forEach((name, place) => {
          const row = rows.findLast((row) => row[0] === name && Number(row[1]) <= step);
          assert.deepEqual([hands[place], opens[place].replace(",", "")], [row[2], row[7]], name);
          assert.ok(
            Math.abs(gs[place].replace(",", "") - row[3]) < 0.006,
            `${name} has g ${row[3]}`,
          );
        });
      }
    });
  }
});

test("the mouse plays, pauses, steps, drags and points", async () => {
  await withPage(makePage(["trace", START]), {}, async (page) => {
    for (const button of ["#forward", "#forward", "#back"]) await page.click(button);
    assert.equal(await time(page), "Step 1");
    await page.hover("canvas", { position: await spotOf(page, "closed") });
    assert.equal((await boards(page, ".card:visible")).join(), START);
    assert.deepEqual(await texts(page, ".card:visible .state"), ["Closed at step 1"]);
    await page.selectOption("#speed", "1000");
    await page.click("#play");
    await page.waitForFunction(() => document.querySelector("#step").value > 100);
    await page.click("#play");
    const paused = await time(page);
    assert.equal(await time(page), paused);
    assert.deepEqual(await boards(page, ".card:visible"), []);
    await page.click("#slider");
    await drawn(page);
    assert.ok(Math.abs((await page.inputValue("#step")) - 21971 / 2) < 200);
  });
});

test("the keyboard does it all, and crosses from the search to the solution", async () => {
  await withPage(makePage(["trace", START]), {}, async (page) => {
    for (const [key, expected] of [
      ["ArrowRight", "Step 1"],
      ["Shift+ArrowRight", "Step 101"],
      ["ArrowLeft", "Step 100"],
      ["End", "Step 21971"],
      ["ArrowRight", "Move 0"],
      ["ArrowRight", "Move 1"],
      ["Home", "Move 0"],
      ["ArrowLeft", "Step 21971"],
      ["Home", "Step 0"],
    ]) {
      await page.keyboard.press(key);
      assert.equal(await time(page), expected, key);
    }
    for (const key of "+++++- ") await page.keyboard.press(key);
    assert.equal(await page.inputValue("#speed"), "30");
    await page.waitForFunction(() => document.querySelector("#step").value > 2);
    await page.fill("#step", "77");
    assert.deepEqual(await texts(page, ".expanded"), ["77", "77", "77"]);
  });
});

test("on a phone, in the dark, a finger does it all and nothing sticks out", async () => {
  await withPage(makePage(["trace", START]), { ...PHONE, colorScheme: "dark" }, async (page) => {
    for (const button of ["#forward", "#forward", "#back"]) await page.tap(button);
    assert.equal(await time(page), "Step 1");
    await page.tap("canvas", { position: await spotOf(page, "closed") });
    assert.equal((await boards(page, ".card:visible")).join(), START);
    await page.tap("#slider");
    assert.deepEqual(await boards(page, ".card:visible"), []);
    assert.match(await time(page), /Step 1\d{4}/);
    await page.tap("#solution");
    await page.tap("#play");
    await page.waitForFunction(() => document.querySelector("#step").value > 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
});

test("a tree at rest follows the window's size and its colours", async () => {
  await withPage(makePage(["trace", START, "-s", "astar"]), {}, async (page) => {
    await goTo(page, 300);
    const wide = await spotOf(page, "closed");
    await page.setViewportSize({ width: 500, height: 760 });
    await drawn(page);
    assert.ok((await spotOf(page, "closed")).x < wide.x - 100);
    await page.emulateMedia({ colorScheme: "dark" });
    await drawn(page);
    assert.ok(await spotOf(page, "closed"));
  });
});

test("left alone, the page plays the searches and then slides each board to the goal", async () => {
  const file = makePage(["trace", NEAR, "-s", "astar,bibfs,idastar:reverse=true"]);
  await withPage(file, { reducedMotion: "no-preference" }, async (page) => {
    await page.waitForSelector('#forward[aria-disabled="true"]');
    assert.equal(await time(page), "Move 3");
    assert.deepEqual(await boards(page), [GOAL, GOAL, GOAL]);
    assert.deepEqual(await texts(page, ".hand .moved"), ["8", "8", "8"]);
    assert.deepEqual(await texts(page, ".hand .g"), ["3", "0", "0"]);
  });
});

test("trees show each state, both ends, and the bounds", async () => {
  await withPage(makePage(["trace", START, "-s", "idastar,astar"]), {}, async (page) => {
    assert.equal(await spotOf(page, "closed"), null);
    await goTo(page, 15);
    for (const name of ["open", "closed", "dropped", "path"]) assert.ok(await spotOf(page, name));
    await page.keyboard.press("End");
    const bounds = (await texts(page, ".bounds:visible")).join().match(/\d+/g);
    assert.deepEqual(bounds, ["9", "11", "13", "15", "17", "19"]);
  });
  await withPage(makePage(["trace", START, "-s", "mm"]), {}, async (page) => {
    await goTo(page, 1);
    await page.hover("canvas", { position: await spotOf(page, "closed") });
    assert.deepEqual(await boards(page, ".card:visible"), [START]);
    const box = await page.locator("canvas").boundingBox();
    await page.hover("canvas", { position: { x: box.width / 2, y: box.height - 65 } });
    assert.deepEqual(await boards(page, ".card:visible"), [GOAL]);
  });
});

test("a page says when there is nothing to play", async () => {
  await withPage(makePage(["trace", GOAL, "-s", "mm"]), {}, async (page) => {
    assert.deepEqual(await texts(page, ".result"), ["✓ 0 moves"]);
    assert.ok(await page.locator("#controls").isHidden());
  });
  await withPage(makePage(["trace", "2 1 3/4 5 6/7 8 0", "-s", "bfs"]), {}, async (page) => {
    assert.match((await texts(page, ".remark"))[0], /No moves lead/);
  });
});

test("three searches at the cap are under 5 MB even on the largest board", async () => {
  const board = slidebench(["generate", "--size", "16x16", "--count", "1", "--seed", "1"]);
  const file = makePage(["trace", "-", "-s", "astar,greedy,beam", "--metric", "inverse"], board);
  assert.ok(statSync(file).size < 5e6, `${statSync(file).size} bytes`);
  await withPage(file, {}, async (page) => {
    await page.keyboard.press("End");
    assert.deepEqual(await texts(page, ".expanded"), ["25,000", "25,000", "25,000"]);
    assert.deepEqual(await texts(page, ".result"), Array(3).fill("cut before its end"));
  });
});

test("a solution of a 16×16 board ends with every tile in its place on the screen", async () => {
  const board = slidebench(["generate", "--size", "16x16", "--count", "1", "--seed", "1"]);
  const file = makePage(["solve", "--quick", "--node-limit", "100000"], board);
  await withPage(file, PHONE, async (page) => {
    const inReadingOrder = async () => {
      await drawn(page);
      return page.locator(".hand .board span").evaluateAll((tiles) => {
        const place = ({ x, y }) => Math.round(y) * 1000 + x;
        const placed = tiles.map((tile) => [place(tile.getBoundingClientRect()), tile.textContent]);
        return placed.sort((one, other) => one[0] - other[0]).map(([, tile]) => Number(tile));
      });
    };
    const goal = Array.from({ length: 255 }, (_, cell) => cell + 1);
    assert.notDeepEqual(await inReadingOrder(), goal);
    await page.keyboard.press("End");
    assert.deepEqual(await inReadingOrder(), goal);
  });
});

test("a user's text stays text", async () => {
  const ids = ["</script><script>console.log(1)</script>", "<!--<script>", "<img src=x>&amp;$&"];
  const corpus = `id,board\n${ids.map((id) => `${id},${NEAR}\n`).join("")}`;
  await withPage(makePage(["solve"], corpus), PHONE, async (page) => {
    assert.deepEqual(
      await texts(page, "h2"),
      ids.map((id) => `Board ${id}`),
    );
    assert.equal(await page.locator("img").count(), 0);
  });
});
