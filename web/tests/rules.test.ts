import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  appTest,
  DESKTOP,
  editorText,
  eventually,
  expectText,
  openFiles,
  openText,
  PHONE,
  press,
  setEditorText,
} from "./harness";

const SCRABBLE = "scrabble\nAnn: 8G QUIZ +44 = 44\nBob: I7 X(I)\n";

async function openRules(page: Page, text: string, name?: string): Promise<void> {
  await openText(page, text, name);
  await page.getByRole("tab", { name: "Rules" }).click();
}

/** Waits until a player's old total, new total and difference are these. */
function expectTotals(page: Page, player: string, cells: string[]): Promise<void> {
  const row = page.getByRole("table", { name: "Totals" }).getByRole("row", { name: player });
  return eventually(async () => {
    assert.deepEqual(await row.getByRole("cell").allTextContents(), cells);
  });
}

appTest("a tile's new value is written, and its scores stand by the old", PHONE, async (page) => {
  await openRules(page, SCRABBLE);
  await page.getByRole("radio", { name: "Q, worth 10" }).check();
  await page.getByLabel("Value of Q").fill("8");
  await expectText(page, SCRABBLE.replace("\n", "\nletters { Q = 8 }\n"));
  await expectTotals(page, "Ann", ["44", "40", "−4"]);
  await page.getByRole("radio", { name: "Q, worth 8, was 10" }).waitFor();

  await page.getByRole("radio", { name: "X, worth 8" }).check();
  await page.getByLabel("Value of X").fill("30");
  await page.getByText("Bob now comes first").waitFor();
  await press(page, "Update the written figures");
  await expectText(
    page,
    "scrabble\nletters {\n  Q = 8\n  X = 30\n}\nAnn: 8G QUIZ +40 = 40\nBob: I7 X(I)\n",
  );

  await press(page, "Back to the old rules");
  await expectText(page, SCRABBLE);
});

appTest("no quick tap is lost, and a reset leaves no block", DESKTOP, async (page) => {
  await openRules(page, SCRABBLE);
  await page.getByRole("button", { name: "Raise Q" }).evaluate((button: HTMLElement) => {
    for (let tap = 0; tap < 12; tap += 1) {
      button.click();
    }
  });
  await expectText(page, /letters \{ Q = 22 \}/);
  await page.getByRole("radio", { name: "Bingo bonus" }).check();
  await press(page, "Lower Bingo bonus");
  await page.getByRole("radio", { name: "Bingo bonus, worth 49" }).waitFor();
  await expectText(page, /rules \{ bingo = 49 \}/);
  await press(page, "Reset all values");
  await expectText(page, SCRABBLE);
});

appTest("going back from French keeps the turns played since", DESKTOP, async (page) => {
  await openRules(page, SCRABBLE);
  await page.getByLabel("Letters", { exact: true }).selectOption("french");
  await expectText(page, /^scrabble\nletters french\nAnn/);
  await expectTotals(page, "Bob", ["17", "21", "+4"]);

  await setEditorText(page, `${await editorText(page)}Ann: pass\n`);
  await press(page, "Back to the old rules");
  await expectText(page, `${SCRABBLE}Ann: pass\n`);
});

appTest("lines of balls get a header for a shipped table or one's own", PHONE, async (page) => {
  await openFiles(page, { "short.toml": "extends = 'tenpin'\nframes = 2" });
  await openRules(page, "Zoe: X 9- = 28\n");
  await page.getByLabel("Kind of bowling").selectOption("world");
  await expectText(page, "bowling world\nZoe: X 9- = 28\n");
  await expectTotals(page, "Zoe", ["28", "39", "+11"]);
  await press(page, "Update the written figures");
  await expectText(page, "bowling world\nZoe: X 9- = 39\n");

  await page.getByLabel("Kind of bowling").selectOption("short.toml");
  await expectText(page, /^bowling short.toml\n/);
});

appTest("a GCG file must be converted first", DESKTOP, async (page) => {
  const gcg = "#player1 ann Ann\n#player2 bob Bob\n>ann: QUIZERS 8G QUIZ +44 44\n";
  await openRules(page, gcg, "club.gcg");
  await page.getByText("must be converted first").waitFor();
});
