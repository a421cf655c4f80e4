// Run by .ci/browser, which sets SCORESHEET and CHROMIUM.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

// MAP is (3 + 1 + 3) × 2 = 14, and was written as 15.
const SCRABBLE = `scrabble "Board one"
Ann: 8G MAP +15
note a quiet start
Bob: H7 Z(A)X
Bob: withdrawn
Ann: G8 (M)UD
`;
const BOWLING = `bowling five-pin
Ann: X | HP 5 5 | C/O 5 | A 2 2 | X | R / | X | X | L / | X X 13
bowling
Bartholomew: X 7/ (8)1 X -8 8/ -6 X X X81
`;

const folder = mkdtempSync(join(tmpdir(), "scoresheet-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic"] });
const troubles = [];
let reports = 0;

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(troubles, []);
});

async function open(games, options = {}, extension = "html") {
  const file = join(folder, `${++reports}.${extension}`);
  const run = spawnSync(process.env.SCORESHEET, ["report", "-o", file], { input: games, cwd: folder, encoding: "utf8" });
  assert.ok(run.status === 0 || run.status === 1, run.stderr);
  const page = await browser.newPage(options);
  const url = pathToFileURL(file).href;
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
  await page.goto(url);
  return page;
}

const letters = async (within, selector) =>
  (await within.locator(`.board ${selector} .letter:visible`).allTextContents()).join("");

const position = async (game) => ({
  tiles: await letters(game, ""),
  marked: await letters(game, ".fresh"),
  totals: await game.locator(".players b").allTextContents(),
});

/** Prints the page, and gives the text that some of its elements had on paper. */
async function printed(page, selector) {
  await page.evaluate((selector) => {
    const texts = () => [...document.querySelectorAll(selector)].map((part) => part.textContent);
    addEventListener("beforeprint", () => (window.onPaper = texts()));
  }, selector);
  await page.pdf();
  return page.evaluate(() => window.onPaper);
}

const PHONE = { viewport: { width: 360, height: 640 } };

const addressBecomes = (page, hash) => page.waitForFunction((hash) => location.hash === hash, hash);

const isInSight = (part) =>
  part.evaluate((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });

test("the buttons step through a game", async () => {
  const page = await open(SCRABBLE);
  const press = (name) => page.getByRole("button", { name }).click();

  await press("Empty board");
  assert.deepEqual(await position(page), { tiles: "", marked: "", totals: ["0", "0"] });

  await press("Next turn");
  assert.deepEqual(await position(page), { tiles: "MAP", marked: "MAP", totals: ["14", "0"] });
  const turn = await page.locator(".now").innerText();
  for (const part of ["Ann: 8G MAP", "(3 + 1 + 3) × 2 = 14", "written as +15", "a quiet start"]) {
    assert.ok(turn.includes(part), turn);
  }

  await press("Next turn");
  assert.deepEqual(await position(page), { tiles: "MAPZX", marked: "ZX", totals: ["14", "19"] });
  await press("Next turn");
  assert.equal(await letters(page, ".lifted"), "ZX");

  await press("Last turn");
  assert.deepEqual(await position(page), { tiles: "MAPUD", marked: "UD", totals: ["21", "0"] });
  await press("Previous turn");
  assert.equal(await page.locator(".count").innerText(), "Turn 3 of 4");
});

test("the arrow keys step, and stop at both ends", async () => {
  const page = await open(SCRABBLE);
  await page.locator(".stepper").waitFor();
  const seen = [];
  for (const key of "Right Left Left Left Left Left Right".split(" ")) {
    await page.keyboard.press(`Arrow${key}`);
    seen.push((await page.locator(".count").innerText()).split(" ")[1]);
  }
  assert.equal(seen.join(""), "4321001");
  assert.equal(await letters(page, ".fresh"), "MAP");
});

test("the index leads to a late game, and the keys step that one alone", async () => {
  const page = await open(SCRABBLE.repeat(80));
  await page.locator('nav a[href="#game-70"]').click();
  const game = page.locator("#game-70");
  await game.locator(".stepper").waitFor();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await game.locator(".count").innerText(), "Turn 3 of 4");
  assert.equal(await page.locator(".count", { hasText: "Turn 3" }).count(), 1);
});

test("every game prints in its final position, and then the reader is where they were", async () => {
  const page = await open(SCRABBLE.repeat(60));
  const first = page.locator("#game-1");
  await first.scrollIntoViewIfNeeded();
  await first.getByRole("button", { name: "Empty board" }).click();
  const before = await first.boundingBox();
  assert.deepEqual(await printed(page, "#game-1 .players b"), ["21", "0"]);
  assert.equal(await page.locator(".board").count(), 60);
  assert.deepEqual((await position(first)).totals, ["0", "0"]);
  assert.ok(Math.abs((await first.boundingBox()).y - before.y) < 2);
});

test("with no JavaScript the final position shows, and no button", async () => {
  const page = await open(SCRABBLE.repeat(60), { javaScriptEnabled: false });
  for (const number of [1, 60]) {
    await page.goto(`${page.url().split("#")[0]}#game-${number}`);
    const game = page.locator(`#game-${number}`);
    await game.locator(".board").waitFor();
    assert.deepEqual(await position(game), { tiles: "MAPUD", marked: "", totals: ["21", "0"] });
  }
  assert.equal(await page.locator("button").count(), 0);
});

test("nothing is cut off on a phone, and dark mode is dark", async () => {
  const page = await open(SCRABBLE + BOWLING, { viewport: { width: 360, height: 4000 }, colorScheme: "dark" });
  await page.locator(".stepper").waitFor();
  const edges = await page
    .locator(".board, .bands svg, .sum, button, .turns table")
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().right));
  assert.ok(edges.length > 10 && edges.every((right) => right > 0 && right <= 360), String(edges));
  const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.ok(colour.match(/\d+/g).every((part) => part < 64), colour);
});

// Bob could have made TANK for 8, and Ann then TANKS for 9.
const RACKS = `scrabble
words words.txt
Ann: 8G TAN
Bob: pass rack EEIKOUV
Ann: 8G (TAN)S rack EEIKOSU
`;
writeFileSync(join(folder, "words.txt"), "tan\ntans\ntank\ntanks\n");

test("a click shows the best play on the board as it was, and another the move made", async () => {
  const page = await open(RACKS);
  const button = page.getByRole("button", { name: "8G TANKS" });
  await button.click();
  assert.deepEqual(await position(page), { tiles: "TANKS", marked: "", totals: ["10", "0"] });
  assert.equal(await letters(page, ".ghost"), "KS");
  assert.ok((await page.locator(".now").innerText()).includes("1 + 1 + 1 + 5 + 1 = 9"));
  await button.click();
  assert.deepEqual(await position(page), { tiles: "TANS", marked: "S", totals: ["10", "0"] });
});

test("the keyboard steps through the best plays on a phone, and none is printed", async () => {
  const page = await open(RACKS, { viewport: { width: 360, height: 800 } });
  await page.getByRole("button", { name: "Best", exact: true }).press("Enter");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await letters(page, ".ghost"), "K");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await printed(page, ".board .laid .letter"), ["TAN", "S"]);
});

test("names and notes stay text, in a late game and in a picture too", async () => {
  const name = "</noscript><b id=made>&amp;";
  const game = `scrabble "${name}\uFFFF"\n"${name}": 8G MAP\nnote ${name}\n`;
  const page = await open(game.repeat(60));
  await page.locator('nav a[href="#game-60"]').click();
  assert.equal(await page.locator("#game-60 .now .note").innerText(), name);
  assert.equal(await page.locator("#made").count(), 0);

  const picture = await open(game, {}, "svg");
  assert.equal(await picture.title(), `${name}\uFFFD`);
  assert.equal(await picture.locator("parsererror, #made").count(), 0);
});

/** Twelve teams of five, who bowl three games a week. */
function league(weeks) {
  const teams = Array.from({ length: 12 }, (_, team) => `Rolling Thunder ${team + 1}`);
  const lines = ['league handicap "Friday Fives"'];
  for (let week = 1; week <= weeks; week++) {
    lines.push("bowling", `week ${week}`, `date 2026-03-${10 + week}`);
    teams.forEach((name, team) => {
      if (team % 2 === 0) lines.push(`match ${name} v ${teams[team + 1]}`);
      lines.push(`team ${name}`);
      for (let place = 0; place < 5; place++) {
        const games = [1, 2, 3].map((game) => 120 + ((team * 31 + place * 17 + week * week * team + game * game * 13) % 97));
        lines.push(`Alexandra Smith${team * 5 + place}: = ${games.join(" ")}`);
      }
    });
  }
  return lines.join("\n");
}

const pagesPrinted = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("a league prints as one page, until its score sheets are asked for", async () => {
  const page = await open(league(5));
  assert.equal(await pagesPrinted(page, "A4"), 1);
  assert.equal(await pagesPrinted(page, "Letter"), 1);
  await page.getByLabel("Print the score sheets").check();
  assert.ok((await pagesPrinted(page, "A4")) > 5);
});

test("a league's page fits a phone, with no box that scrolls", async () => {
  const page = await open(league(2), { viewport: { width: 360, height: 16000 } });
  assert.equal(await page.locator(".runner").count(), 12);
  const overflowing = await page.locator("html, .notice, .notice section, .teams > div, .scroll").evaluateAll((boxes) =>
    boxes
      .filter((box) => box.scrollWidth > box.clientWidth || (box.matches(".scroll") && box.scrollHeight > box.clientHeight))
      .map((box) => box.className),
  );
  assert.deepEqual(overflowing, []);
});

test("the address names the game and turn in view, and reopens there", async () => {
  const page = await open(SCRABBLE.repeat(60));
  await page.locator('nav a[href="#game-40"]').click();
  await page.keyboard.press("ArrowLeft");
  await addressBecomes(page, "#game-40-turn-3");
  const other = await browser.newPage();
  await other.goto(page.url());
  assert.equal(await other.locator("#game-40 .count").innerText(), "Turn 3 of 4");
  assert.ok(await isInSight(other.locator("#game-40 .board")));
  await page.locator("#game-42").evaluate((game) => game.scrollIntoView());
  await addressBecomes(page, "#game-42");
});

test("Back and a reload return to the place", async () => {
  const page = await open(SCRABBLE.repeat(60), PHONE);
  const link = page.locator('nav a[href="#game-45"]');
  await link.scrollIntoViewIfNeeded();
  const before = await link.boundingBox();
  await link.click();
  await page.keyboard.press("Home");
  await addressBecomes(page, "#game-45-turn-0");
  await page.reload();
  assert.equal(await page.locator("#game-45 .count").innerText(), "Turn 0 of 4");
  assert.ok(await isInSight(page.locator("#game-45 h2")));
  await page.goBack();
  await addressBecomes(page, "#index");
  assert.ok(Math.abs((await link.boundingBox()).y - before.y) < 2);
});

test("the index is searched by name, and narrowed to games with faults", async () => {
  const page = await open(`${SCRABBLE}bowling\nZoë: = 120\nbowling\nAnn: = 99\n`);
  const found = () => page.locator("nav li:visible").evaluateAll((entries) => entries.map((entry) => entry.value));
  await page.getByRole("searchbox").fill("zoe");
  assert.deepEqual(await found(), [2]);
  await page.getByRole("searchbox").fill("ANN");
  assert.deepEqual(await found(), [1, 3]);
  await page.getByLabel("Only games with faults (1)").check();
  assert.deepEqual(await found(), [1]);
  assert.equal(await page.getByRole("status").innerText(), "1 of 3 games");
});

test("a fault leads to its turn or its frame", async () => {
  const page = await open(`${SCRABBLE}bowling\nCy: 9- 9- 9- = 9 19\n`, PHONE);
  await page.getByRole("link", { name: "Turn 1" }).click();
  assert.equal(await letters(page, ".fresh"), "MAP");
  assert.ok((await page.locator(".now").innerText()).includes("MAP scores 14, not 15"));
  await page.getByRole("link", { name: "Cy, frame 2" }).click();
  assert.ok(await isInSight(page.locator(".spot.aimed")));
});

test("a focused table or search box keeps its keys", async () => {
  const page = await open(SCRABBLE.repeat(2), { viewport: { width: 900, height: 3000 } });
  await page.locator("#game-2 .stepper").waitFor();
  await page.locator(".scroll").first().evaluate((table) => (table.tabIndex = 0));
  for (const part of [page.getByRole("searchbox"), page.locator(".scroll").first()]) {
    await part.press("ArrowLeft");
    await part.press("Home");
  }
  assert.deepEqual(await page.locator(".count").allTextContents(), ["Turn 4 of 4", "Turn 4 of 4"]);
});

test("on a phone the board stays in view while a late turn is tapped", async () => {
  const page = await open(SCRABBLE + "Bob: adjust +1\nAnn: adjust +2\n".repeat(15), PHONE);
  await page.locator(".stepper").waitFor();
  await page.locator("tbody tr").nth(25).click();
  assert.equal(await page.locator(".count").innerText(), "Turn 26 of 34");
  assert.ok(await isInSight(page.locator(".board")));
  assert.ok(await isInSight(page.locator("[aria-current]")));
});

test("long names push no total out of sight, and no box scrolls on a phone", async () => {
  const night = `bowling
player "Maximiliana Featherstonehaugh" team "Wednesday Afternoon Pinbusters" handicap 12
player Bo team Donaudampfschifffahrtskegelverein handicap 30
"Maximiliana Featherstonehaugh": = 108 212 190
Bo: = 108 99
`;
  const page = await open(SCRABBLE + night.repeat(2), { viewport: { width: 360, height: 5500 } });
  await page.locator(".stepper").waitFor();
  const scrolling = await page.locator("html, .scroll, .trends, .turns, .now, nav ol").evaluateAll((boxes) =>
    boxes
      .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
      .map((box) => box.outerHTML.slice(0, 200)),
  );
  assert.deepEqual(scrolling, []);
});
