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

test("every game prints, in its final position", async () => {
  const page = await open(SCRABBLE.repeat(60));
  const first = page.locator("#game-1");
  await first.scrollIntoViewIfNeeded();
  await first.getByRole("button", { name: "Empty board" }).click();
  await page.pdf();
  assert.equal(await page.locator(".board").count(), 60);
  assert.deepEqual((await position(first)).totals, ["21", "0"]);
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
  await page.pdf();
  assert.equal((await position(page)).tiles, "TANS");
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
