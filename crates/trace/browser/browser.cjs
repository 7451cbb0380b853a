// Makes pages with the program that SLIDEBENCH names, and opens them in Chromium.

const { execFileSync } = require("node:child_process");
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const folder = mkdtempSync(join(tmpdir(), "slidebench-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let pages = 0;

/** What the program prints. */
function slidebench(words, input = "") {
  const options = { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity };
  return execFileSync(process.env.SLIDEBENCH, words, options);
}

/** The file of the page that the program writes. */
function makePage(words, input) {
  const file = join(folder, `${pages++}.html`);
  slidebench([...words, "-o", file], input);
  return file;
}

function launch() {
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
}

/** Opens a page with no network. Its `mishaps` are its errors, and all that it asks for. */
async function open(browser, file, options = {}) {
  const usual = { viewport: { width: 1280, height: 760 }, reducedMotion: "reduce", offline: true };
  const page = await browser.newPage({ ...usual, ...options });
  const address = pathToFileURL(file).href;
  page.mishaps = [];
  page.on("pageerror", (error) => page.mishaps.push(error.stack));
  page.on("console", (message) => page.mishaps.push(message.text()));
  page.on("request", (request) => request.url() === address || page.mishaps.push(request.url()));
  await page.goto(address);
  await drawn(page);
  return page;
}

/** Waits until the page has drawn what it was last told. */
function drawn(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

async function goTo(page, step) {
  await page.locator("#slider").fill(String(step));
  await page.locator("#slider").blur();
  await drawn(page);
}

module.exports = { drawn, goTo, launch, makePage, open, slidebench };
