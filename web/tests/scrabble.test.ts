import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { appTest, eventually, expectText, openFiles, openText, PHONE, press } from "./harness";

const undo = (page: Page) =>
  page
    .getByRole("region", { name: "Scrabble score keeper" })
    .getByRole("button", { name: "Undo" })
    .click();
const tapSquare = (page: Page, name: string) => press(page, new RegExp(`^${name}(,|$)`));
const typeWord = (page: Page, word: string) =>
  page.getByRole("textbox", { name: "Word", exact: true }).fill(word);
const expectOutcome = (page: Page, text: string) =>
  page.getByRole("status", { name: "This play" }).getByText(text).waitFor();

function expectTotals(page: Page, totals: string[]): Promise<void> {
  const players = page.getByRole("list", { name: "Totals" }).getByRole("listitem");
  return eventually(async () => assert.deepEqual(await players.allTextContents(), totals));
}

async function keep(page: Page, text: string): Promise<void> {
  await openText(page, text);
  await page.getByRole("tab", { name: "Score" }).click();
}

appTest("a whole game is kept by touch", PHONE, async (page) => {
  await press(page, /Score a Scrabble game/);
  await page.getByRole("textbox", { name: "Player 1" }).fill("Ida");
  await page.getByRole("textbox", { name: "Player 2" }).fill("Max: #2");
  await press(page, "Start");

  await tapSquare(page, "D8");
  await typeWord(page, "crane");
  await expectOutcome(page, "+20");
  await press(page, "R is a blank");
  await expectOutcome(page, "+18");
  await press(page, "Confirm");
  await expectTotals(page, ["Ida 18", "Max: #2 0"]);

  await tapSquare(page, "F8");
  await tapSquare(page, "F8");
  await typeWord(page, "ox");
  await expectOutcome(page, "F8 already holds A, not O");
  assert.ok(await page.getByRole("button", { name: "Confirm" }).isDisabled());
  await typeWord(page, "axe");
  await expectOutcome(page, "+12");
  await press(page, "Confirm");
  await expectTotals(page, ["Ida 18", "Max: #2 12"]);

  await press(page, "Pass");
  await expectText(page, /Ida: pass\n$/);
  await press(page, "Pass");
  await expectText(page, /#2": pass\n$/);
  await undo(page);
  await expectText(page, /Ida: pass\n$/);
  await page.getByRole("row", { name: /#2 pass/ }).waitFor({ state: "detached" });

  await press(page, "End game");
  await page.getByLabel("Who went out?").selectOption({ label: "Max: #2" });
  await page.getByLabel("Tiles that Ida has left").fill("k?");
  await page.getByRole("table", { name: "The ending" }).getByText("left K?").waitFor();
  await press(page, "Finish the game");
  await page.getByRole("heading", { name: "Max: #2 wins with 17" }).waitFor();
  await expectTotals(page, ["Ida 13", "Max: #2 17"]);
  const lines = [
    "^scrabble classic",
    "date \\d{4}-\\d\\d-\\d\\d",
    'players Ida, "Max: #2"',
    "Ida: 8D CrANE",
    '"Max: #2": F8 AXE',
    "Ida: pass",
    '"Max: #2": out',
    "Ida: left K\\?\n$",
  ];
  await expectText(page, new RegExp(lines.join("\n")));

  await press(page, "Another game");
  await expectTotals(page, ["Ida 0", "Max: #2 0"]);
});

appTest("a game typed by hand is undone, and goes on by keyboard", {}, async (page) => {
  const opening = "scrabble super\nletters spanish\nrules { rows = 'letters' }\nplayers Ida, Max";
  await keep(page, `${opening}\nIda: K10 SOL # first\n`);
  await undo(page);
  await expectText(page, `${opening}\n`);
  await expectTotals(page, ["Ida 0", "Max 0"]);
  await page.getByRole("button", { name: /^K11,/ }).focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("calle\n");
  await expectText(page, `${opening}\nIda: K10 CA[LL]E\n`);
  await press(page, "Challenged off");
  await expectText(page, /Ida: withdrawn\n$/);
  await press(page, "Exchange");
  await press(page, "3");
  await expectText(page, /Max: exchange 3\n$/);
});

appTest("a word list warns of words and offers the best plays", PHONE, async (page) => {
  const text = "scrabble\nwords list.txt\nplayers Ida, Max\nIda: 8G COT\n";
  await openFiles(page, { "list.txt": "cot\ncots\nso\n", "test.game": text });
  await expectText(page, text);
  await page.getByRole("tab", { name: "Score" }).click();
  await tapSquare(page, "J8");
  await typeWord(page, "z");
  await expectOutcome(page, "COTZ");
  assert.ok(await page.getByRole("button", { name: "Confirm" }).isEnabled());
  await press(page, "Best plays");
  await page.getByLabel("Rack").fill("?");
  await press(page, "8G COTs 5");
  await expectOutcome(page, "+5");
  await press(page, "Confirm");
  await expectText(page, `${text}Max: 8G COTs\n`);
});

appTest("the square, the score and Confirm stay above a phone's keyboard", PHONE, async (page) => {
  await keep(page, "scrabble\nplayers Ida, Max\nIda: H8 CRANES\n");
  await tapSquare(page, "H13");
  await page.setViewportSize({ width: 360, height: 400 });
  await typeWord(page, "sox");
  await expectOutcome(page, "+11");
  const parts = [
    page.getByRole("button", { name: /^H13,/ }),
    page.getByRole("button", { name: "Confirm" }),
    page.getByRole("status", { name: "This play" }),
  ];
  for (const part of parts) {
    const isInSight = await part.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    assert.ok(isInSight);
  }
});

appTest("a paper sheet says why it cannot be kept", PHONE, async (page) => {
  await keep(page, "scrabble\nIda: ? +9\nMax: ? +8\n");
  await page.getByText("it has no board to play on").waitFor();
});

appTest("the board is dark in the dark theme", { ...PHONE, colorScheme: "dark" }, async (page) => {
  await keep(page, "scrabble\nplayers Ida, Max\n");
  const squares = page.locator(".scrabble-board .plain").first();
  const fill: string = await squares.evaluate((square) => getComputedStyle(square).fill);
  assert.equal(fill, "rgb(42, 48, 53)");
});
