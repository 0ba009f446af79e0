// Serves the built site from a folder, and opens it in Chromium.
//
// A test waits for what it expects, and never for a length of time, so load cannot fail it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const FOLDER = "/any/folder/";
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const PATIENCE = 120_000;

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 740, height: 360 } };

export const scratch = mkdtempSync(path.join(tmpdir(), "flipbee-web-"));

const server = createServer((request, response) => {
  const file = path.join(ROOT, "target/web", request.url.slice(FOLDER.length) || "index.html");
  const isThere = request.url.startsWith(FOLDER) && existsSync(file);
  response.writeHead(isThere ? 200 : 404, {
    "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream",
  });
  response.end(isThere ? readFileSync(file) : "");
});
let browser;

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const onPath = process.env.PATH.split(path.delimiter).map((folder) =>
    path.join(folder, "chromium"),
  );
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

export const desktopTest = (name, body) => pageTest(name, DESKTOP, body);
export const phoneTest = (name, body) => pageTest(name, PHONE, body);
export const sidewaysTest = (name, body) => pageTest(name, SIDEWAYS_PHONE, body);

/** A test in a fresh profile. It also fails if a page has an error or loads from elsewhere. */
function pageTest(name, device, body) {
  test(name, async () => {
    const site = `http://127.0.0.1:${server.address().port}${FOLDER}`;
    const context = await browser.newContext(device);
    const faults = [];
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(gateFrames);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => request.url().includes(site) || faults.push(request.url()));
    const open = async (link = "") => {
      const tab = new Tab(await context.newPage());
      await tab.page.goto(new URL(link, site).href);
      await tab.started();
      return tab;
    };
    try {
      await body(open, context);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Runs in the page, and lets a test hold back the frames that drive the machine. */
function gateFrames() {
  const request = requestAnimationFrame;
  let gate = Promise.resolve();
  window.requestAnimationFrame = (go) => request((now) => gate.then(() => go(now)));
  window.holdFrames = () => {
    gate = new Promise((open) => {
      window.releaseFrames = open;
    });
  };
}

/** Writes a file in the scratch folder, and gives its name. */
export function write(name, content) {
  mkdirSync(path.dirname(path.join(scratch, name)), { recursive: true });
  writeFileSync(path.join(scratch, name), content);
  return name;
}

/** Runs the desktop program in the scratch folder, and gives what it prints. */
export function flipbee(...words) {
  const program = process.env.FLIPBEE ?? path.join(ROOT, "target/debug/flipbee");
  return execFileSync(program, words, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

export async function until(look, isRight) {
  for (const end = Date.now() + PATIENCE; ; await sleep(50)) {
    const seen = await look();
    if (isRight(seen)) return seen;
    assert.ok(Date.now() < end, `waited in vain for ${isRight}, and saw:\n${seen}`);
  }
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  started() {
    return this.page.locator("#screen-text div").first().waitFor({ state: "attached" });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  shows(selector, pattern) {
    const look = async () => (await this.page.locator(selector).allTextContents()).join("\n");
    return until(look, (text) => pattern.test(text));
  }

  screenShows(pattern) {
    return this.shows("#screen-text div", pattern);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async menu(...labels) {
    await this.button("Menu").click();
    for (const label of labels) await this.page.locator(".items").getByText(label).click();
  }

  /** Lets the machine stand still meanwhile, so that a slow host holds no key until it repeats. */
  async atOnce(act) {
    await this.page.evaluate(() => window.holdFrames());
    await act();
    await this.page.evaluate(() => window.releaseFrames());
  }

  press(...keys) {
    return this.atOnce(async () => {
      for (const key of keys) await this.page.keyboard.press(key);
    });
  }

  enter(line) {
    return this.atOnce(() => this.page.keyboard.type(`${line}\n`));
  }

  /** Waits until the page has run for so many frames. */
  runFrames(count) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Drags files or folders from the scratch folder, as a desktop does. */
  async drop(...names) {
    const input = await this.page.context().newCDPSession(this.page);
    const files = names.map((name) => path.join(scratch, name));
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await input.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** Saves the downloads that `act` starts in the scratch folder, and gives their names. */
  async download(count, act) {
    const downloads = [];
    this.page.on("download", (download) => downloads.push(download));
    await act();
    await until(
      () => downloads,
      (started) => started.length === count,
    );
    for (const it of downloads) await it.saveAs(path.join(scratch, it.suggestedFilename()));
    return downloads.map((it) => it.suggestedFilename()).sort();
  }

  /** What is in IndexedDB, as text by path. */
  stored() {
    return this.page.evaluate(async () => {
      const { database, records } = await (await import("./store.js")).readStore();
      database.close();
      return Object.fromEntries(records.map((it) => [it.path, new TextDecoder().decode(it.bytes)]));
    });
  }

  stores(file) {
    return until(
      async () => Object.keys(await this.stored()),
      (paths) => paths.includes(file),
    );
  }
}
