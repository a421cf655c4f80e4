// What the end-to-end tests share: the built site on a local port, and a browser to use it with.
//
// The site is served from a folder, since it must work in any. APP_URL names another address to
// test, such as that of `npm start`, and CHROMIUM names the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import type { EditorView } from "@codemirror/view";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { preview } from "vite";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
};

/** How long a test waits for anything before it fails. It is generous, for busy machines. */
const PATIENCE_MS = 30_000;

interface Site {
  address: string;
  close(): Promise<void>;
}

async function serve(): Promise<Site> {
  if (process.env.APP_URL) {
    return { address: process.env.APP_URL, close: async () => {} };
  }
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL("..", import.meta.url)),
    base: "/club/scores/",
    // A file that is missing must be an error, as on a static host, and not the app's own page.
    appType: "mpa",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const address: string | undefined = server.resolvedUrls?.local[0];
  assert.ok(address, "the site has no address");
  return { address, close: () => server.close() };
}

/**
 * Opens the app in a browser that has nothing stored, on a desktop unless the options say
 * otherwise. It fails if any of the browser's pages has an uncaught error.
 */
export async function withApp(
  options: BrowserContextOptions,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const site: Site = await serve();
  let browser: Browser | undefined;
  try {
    const executablePath: string = process.env.CHROMIUM ?? "/usr/bin/chromium";
    browser = await chromium.launch({ executablePath, args: ["--no-sandbox"] });
    const context = await browser.newContext({ ...DESKTOP, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const errors: Error[] = [];
    context.on("weberror", (event) => errors.push(event.error()));
    const page: Page = await context.newPage();
    await page.goto(site.address);
    await use(page);
    assert.deepEqual(errors, []);
  } finally {
    await browser?.close();
    await site.close();
  }
}

/** A test that starts on the first screen, as in `{ ...PHONE, colorScheme: "dark" }`. */
export function appTest(
  title: string,
  options: BrowserContextOptions,
  use: (page: Page) => Promise<void>,
): void {
  test(title, () => withApp(options, use));
}

/** Presses the button that has just this name. */
export function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Chooses files as a user does, by their names and contents. */
export async function openFiles(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  }));
  await page.locator("input[type=file][multiple]").first().setInputFiles(chosen);
}

/** Opens a text from the first screen, and waits until the editor has it. */
export async function openText(page: Page, text: string, name = "test.game"): Promise<void> {
  await openFiles(page, { [name]: text });
  await expectText(page, text);
}

/** The editor's element. It holds only the lines in sight, so the whole text comes from its view. */
type EditorElement = HTMLElement & { cmTile: { root: { view: EditorView } } };
const EDITOR = ".cm-content";

export function editorText(page: Page): Promise<string> {
  const editor = page.locator(EDITOR);
  return editor.evaluate((element: EditorElement) => element.cmTile.root.view.state.doc.toString());
}

/** The text of the line that the cursor is on. */
export function lineAtCursor(page: Page): Promise<string> {
  return page.locator(EDITOR).evaluate((element: EditorElement) => {
    const { doc, selection } = element.cmTile.root.view.state;
    return doc.lineAt(selection.main.head).text;
  });
}

/** Replaces the open document's text, and puts the cursor at its end or at the given place. */
export function setEditorText(page: Page, text: string, cursor = text.length): Promise<void> {
  return page.locator(EDITOR).evaluate(
    (element: EditorElement, { insert, anchor }) => {
      const view: EditorView = element.cmTile.root.view;
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, selection: { anchor } });
    },
    { insert: text, anchor: cursor },
  );
}

/** Repeats a check until it passes, since the engine answers in its own time. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  const deadline: number = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    try {
      return await check();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  await check();
}

/** Waits until the editor's text is this one, or matches this pattern. */
export function expectText(page: Page, expected: string | RegExp): Promise<void> {
  return eventually(async () => {
    const text: string = await editorText(page);
    if (typeof expected === "string") {
      assert.equal(text, expected);
    } else {
      assert.match(text, expected);
    }
  });
}

/** Waits until the elements have these texts, in this order. */
export function expectTexts(elements: Locator, expected: string[]): Promise<void> {
  return eventually(async () => assert.deepEqual(await elements.allTextContents(), expected));
}
