import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import {
  appTest,
  DESKTOP,
  eventually,
  expectText,
  lineAtCursor,
  openFiles,
  openText,
  press,
  setEditorText,
} from "./harness";
import { workbook } from "./workbook";

const NIGHT = "bowling\nIvy: X 7/ 9-\nZoë: = 133\n";

function see(page: Page, text: string | RegExp): Promise<void> {
  return page.getByText(text).first().waitFor();
}

async function downloaded(page: Page, button: RegExp): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await download.path(), "utf8");
}

appTest("a reload keeps the last keystroke, and Back leads to the list", DESKTOP, async (page) => {
  await openText(page, NIGHT, "night.game");
  await setEditorText(page, `${NIGHT}Raj: 8`);
  await page.locator(".cm-content").focus();
  await page.keyboard.type("1");
  await page.reload();
  await expectText(page, `${NIGHT}Raj: 81`);
  assert.equal(await lineAtCursor(page), "Raj: 81");

  await page.goBack();
  await press(page, "Delete night.game");
  await press(page, "Delete");
  await page.getByText("night.game").waitFor({ state: "detached" });
});

appTest("a file never replaces a document of the same name", DESKTOP, async (page) => {
  await openText(page, NIGHT, "night.game");
  await page.goBack();
  await openFiles(page, { "night.game": Buffer.from(NIGHT.replaceAll("\n", "\r\n"), "latin1") });
  await expectText(page, NIGHT);
  await page.goBack();
  await openText(page, "Raj: X", "night.game");
  await see(page, "so this one is night (2).game");
  await press(page, "Close");
  await press(page, "File");
  await page.getByLabel("File name").fill("late");
  await press(page, "Rename");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goBack();
  await see(page, "late.game");
  assert.equal(await page.getByRole("button", { name: /^Delete / }).count(), 2);
});

appTest("two tabs that edit one document both keep their text", DESKTOP, async (page) => {
  await openText(page, NIGHT, "night.game");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, /^night\.game/);
  await expectText(other, NIGHT);
  await setEditorText(page, "Ivy: X");
  await page.reload();
  await expectText(page, "Ivy: X");
  await setEditorText(other, "Raj: 9/");
  await see(other, "this one is now night (2).game");
  await other.reload();
  await expectText(other, "Raj: 9/");
  await page.reload();
  await expectText(page, "Ivy: X");
});

appTest("a workbook becomes a document, and its faults are shown", DESKTOP, async (page) => {
  const rows = [
    ["Name", "Frames"],
    ["Ivy", "X 7/ 9-"],
    ["Raj", "X 78 9-"],
  ];
  await openFiles(page, { "club.xlsx": workbook(rows), "photo.game": Buffer.from([1, 0, 2]) });
  await expectText(page, /Ivy: +X +7\/ +9-/);
  await see(page, "club.xlsx, Scores, cell B3");
  await see(page, "photo.game was not opened");
  await press(page, "Close");
  await page.goBack();
  await page.getByRole("button", { name: "Download club.xlsx" }).waitFor();
});

appTest("a document includes another, which its link leaves out", DESKTOP, async (page) => {
  const text = "include club.game\nscrabble\nIvy: 8G WOK\n";
  await openFiles(page, { "club.game": "letters french\n", "night.game": text });
  await expectText(page, text);
  await press(page, "File");
  assert.match(await downloaded(page, /^Picture The game/), />42</);
  await press(page, "File");
  await press(page, "Share a link");
  await see(page, "The link leaves out club.game");
});

appTest("a link opens its document, and a bad one loses nothing", DESKTOP, async (page) => {
  await openText(page, NIGHT, "night.game");
  const site = page.url();
  await press(page, "File");
  await press(page, "Share a link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  await setEditorText(page, "Raj: X");

  await page.goto(link.slice(0, -6));
  await see(page, "This link is damaged");
  await page.goto(`${site}#game=${gzipSync("a".repeat(5 << 20)).toString("base64url")}`);
  await see(page, "A link holds up to 1 MiB");
  await expectText(page, "Raj: X");

  const friend = await page.context().newPage();
  await friend.goto(link);
  await expectText(friend, NIGHT);
  await see(friend, "night (2)");
});

appTest("a format that cannot hold a game says why", DESKTOP, async (page) => {
  await openText(page, NIGHT);
  await press(page, "File");
  await press(page, /^CSV/);
  await see(page, "this game stops after frame 3");
  assert.match(await downloaded(page, /^Download test/), /^\uFEFFname,.*Zoë/s);
  await press(page, "File");
  await press(page, /^GCG/);
  await see(page, "There is nothing to download");
  await see(page, "Error in test.game, line 1");
});

appTest("a full store is said aloud, and the game can be downloaded", DESKTOP, async (page) => {
  await openText(page, NIGHT);
  await page.evaluate(`IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
    throw new DOMException("no room", "QuotaExceededError");
  }`);
  await setEditorText(page, "Raj: X");
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await press(page, "Not saved");
  assert.equal(await downloaded(page, /^\.game/), "Raj: X");
});

appTest("the app works when the browser has no database for it", DESKTOP, async (page) => {
  await page.addInitScript(`IDBFactory.prototype.open = () => {
    throw new DOMException("denied", "SecurityError");
  }`);
  await page.reload();
  await see(page, "storage is blocked");
  await openText(page, NIGHT);
});

appTest("the app works offline once it has been loaded", DESKTOP, async (page) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.context().setOffline(true);
  await page.reload();
  await openFiles(page, { "night.csv": "Name,Total\nIvy,133\n" });
  await expectText(page, /Ivy: += 133/);
});

appTest("a file that is dropped on the text opens, and is not pasted", DESKTOP, async (page) => {
  await openText(page, NIGHT, "night.game");
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["Raj: 9/"], "late.game"));
    return dragged;
  });
  await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
  await expectText(page, "Raj: 9/");
  await page.goBack();
  await press(page, /^night\.game/);
  await expectText(page, NIGHT);
});

appTest("Print hands the browser a page of the games", DESKTOP, async (page) => {
  await page.addInitScript("window.print = () => { top.printed = document.body.textContent; }");
  await page.reload();
  await openText(page, NIGHT);
  await press(page, "File");
  await press(page, "Print");
  await eventually(async () => assert.match(await page.evaluate("top.printed"), /Zoë.*133/s));
});
