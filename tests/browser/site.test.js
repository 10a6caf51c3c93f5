// What only the static site has. web/build must have been run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import {
  BINARY,
  DESKTOP,
  PHONE,
  begin,
  button,
  cell,
  checkAccess,
  playOut,
  plies,
  point,
  scenario,
  status,
} from "./harness.js";
import { benchIn } from "./static.js";

/** @typedef {import("playwright-core").Page} Page */

const STUDY = "(;GM[4]SZ[15]PB[黒川]PW[Bo];B[hh]C[<img src=x onerror=alert(1)>](;W[hg];B[ig])(;W[ig]))";

/** @param {Page} page */
const isKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** @type {(page: Page, record: string) => Promise<void>} */
async function openRecord(page, record) {
  await page.getByRole("button", { name: "Open a record" }).click();
  await page.getByRole("textbox").fill(record);
  await button(page, "Open").click();
  await page.getByRole("grid").waitFor();
}

/** @type {(page: Page, file: string) => Promise<void>} */
async function saveBackup(page, file) {
  await page.getByRole("button", { name: /^Backup/ }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a backup").click(),
  ]);
  await download.saveAs(file);
}

scenario("the site's engines search the same nodes as the program's", async ({ open, site }) => {
  const native = JSON.parse(execFileSync(BINARY, ["bench", "--json"], { encoding: "utf8" })).parts;
  const nodes = (/** @type {{ nodes: number }[]} */ parts) => parts.map((part) => part.nodes);
  assert.deepEqual(nodes(await benchIn(await open(DESKTOP, site.address))), nodes(native));
});

scenario(
  "a game on the site goes on through a reload in mid-move, and in a second tab",
  async ({ open, site }) => {
    const page = await open(DESKTOP, site.address);
    await page.getByRole("button", { name: /^Play with friends/ }).click();
    await page.locator("dialog").getByText("sanban serve --lan").waitFor();
    await page.keyboard.press("Escape");
    await checkAccess(page);
    const weights = () => new Set(site.fetched.flatMap((name) => /^weights\/(\w+)/.exec(name)?.[1] ?? []));
    assert.deepEqual(weights(), new Set());
    await begin(page, "gomoku", { opponent: "Level 10" });
    await point(page, "h8").click();
    await plies(page, 1);
    await page.reload();
    await plies(page, 2);
    assert.deepEqual(weights(), new Set(["gomoku"]));

    const other = await page.context().newPage();
    await other.goto(site.address);
    await other.locator(".saved .tile").click();
    await point(other, "a1").click();
    await plies(other, 4);
    await page.getByText("Open in another tab").waitFor();
    await button(page, "Go on here").click();
    await plies(page, 4);
    await other.locator("a.brand").click();
    await other.getByRole("button", { name: /^Delete/ }).click();
    await page.getByText("names no game in this browser").waitFor();
    await other.locator(".toast button").click();
    await other.locator(".saved .tile", { hasText: "Move 4" }).waitFor();
  },
);

scenario("a search on the site stops without the loss of its worker", async ({ open, site }) => {
  const page = await open(DESKTOP, site.address);
  await openRecord(page, "f5d6c3d3c4f4f6f3e6e7");
  await page.locator('[data-key="values"]').click();
  await page.locator(".tags g").first().waitFor();
  const engines = () => page.workers().filter((worker) => worker.url().endsWith("/engine.js"));
  const [first] = engines();
  for (let step = 9; step > 5; step--) {
    await page.locator('[data-key="back"]').click();
    await page.getByText(`Move ${step} of 10`).first().waitFor();
    // Left alone, the search before would run for thirty seconds.
    await page.locator(".tags g").first().waitFor({ timeout: 15_000 });
  }
  assert(first && engines().every((worker) => worker === first));
});

scenario("the site works offline, and a new version takes over in mid-game", async ({ open, site }) => {
  const page = await open(PHONE, site.address);
  await isKeptOffline(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await site.end();
  await page.reload();
  await begin(page, "othello");
  await point(page, "f5").tap();
  await page.getByText("It will start once you are online.").waitFor();
  await site.start();
  await plies(page, 2);

  // The next version has another folder for the page, and other files of weights.
  const read = site.read;
  site.read = async (name) => {
    const content = await read(name.replace("page-new", "page-").replace("-new.zlib", ".zlib"));
    if (!/^(index.html|service-worker.js)$|contents.js$/.test(name)) return content;
    return String(content)
      .replace(/page-(?=[0-9a-f]{12})/g, "page-new")
      .replaceAll(".zlib", "-new.zlib");
  };
  await page.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await site.end();
  await cell(page, /playable/).tap();
  await plies(page, 4);
  await page.reload();
  await plies(page, 4);
  assert.match((await page.locator("script[type=module]").getAttribute("src")) ?? "", /^page-new/);
  await cell(page, /playable/).tap();
  await plies(page, 6);
});

scenario("a full store is said, and play is saved once there is room", async ({ open, site, server }) => {
  const page = await open({ ...DESKTOP, serviceWorkers: "block" }, `${site.address}../`);
  // Chromium remembers for a while how much room there was, so the quota is set before any is used.
  const [session, { origin }] = [await page.context().newCDPSession(page), new URL(site.address)];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 2e6 });
  await page.goto(site.address);
  await begin(page, "gomoku");
  await point(page, "h8").click();
  await plies(page, 2);
  await page.evaluate(async () => {
    const opening = indexedDB.open("ballast");
    opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true });
    await new Promise((done) => (opening.onsuccess = done));
    for (let bytes = 1 << 16; bytes > 16;) {
      const transaction = opening.result.transaction("all", "readwrite");
      transaction.objectStore("all").add(crypto.getRandomValues(new Uint8Array(bytes)));
      await new Promise((done) => (transaction.oncomplete = transaction.onabort = done));
      if (transaction.error) bytes /= 4;
    }
  });
  await point(page, "a1").click();
  await plies(page, 4);
  await page.getByRole("alert").getByText("no room left").waitFor();
  const other = await page.context().newPage();
  await other.goto(site.address);
  await saveBackup(other, join(server.home, "full.jsonl"));
  assert.match(readFileSync(join(server.home, "full.jsonl"), "utf8"), /"h8"/);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await page.getByText("no room left").waitFor({ state: "detached" });
  await page.reload();
  await plies(page, 4);
});

scenario("a refused store, and a browser that cannot run the site, are said", async ({ open, site }) => {
  const read = site.read;
  const refuse = 'indexedDB.open = () => { throw new DOMException("", "SecurityError") };';
  site.read = async (name) => (name.endsWith("/files.js") ? refuse + (await read(name)) : read(name));
  const page = await open({ ...PHONE, serviceWorkers: "block" }, site.address);
  await page.getByText("does not let Sanban store anything").waitFor();
  site.read = async (name) => (name.endsWith(".wasm") ? "no module" : read(name));
  await page.reload();
  await page.getByText("Sanban has stopped").waitFor();
  await checkAccess(page);
});

scenario("a study on the site has the opening book", async ({ open, site }) => {
  const link = deflateSync(JSON.stringify({ game: "othello", moves: ["f5"] })).toString("base64url");
  const page = await open(DESKTOP, `${site.address}#g=${link}`);
  await button(page, "Values").click();
  await page.locator(".notes", { hasText: "Book: " }).waitFor();
});

scenario("a game and a position travel as links", async ({ open, site }) => {
  const page = await open(DESKTOP, site.address);
  await openRecord(page, STUDY);
  await page.locator(".moves li").nth(1).click();
  await page.getByText("Move 2 of 3").first().waitFor();
  await button(page, "Download").click();
  /** @param {string} kind */
  const copy = async (kind) => {
    await button(page, kind).click();
    return page.getByRole("textbox", { name: "Copy a link" }).inputValue();
  };
  const [game, position] = [await copy("The whole game"), await copy("Up to this position")];
  await checkAccess(page);

  const friend = await open(PHONE, game);
  await friend.locator(".who bdi", { hasText: "黒川" }).waitFor();
  await friend.locator(".moves li").first().click();
  await friend.locator(".written", { hasText: "<img src=x onerror=alert(1)>" }).waitFor();
  await friend.goto(position);
  await friend.getByText("Move 2 of 2").first().waitFor();
  await friend.goto(game.slice(0, -9));
  await friend.getByText("cut short or damaged").waitFor();
  await checkAccess(friend);
  const markup = JSON.stringify({ game: "othello", moves: ["<img src=x>"] });
  await friend.goto(`${site.address}#g=${deflateSync(markup).toString("base64url")}`);
  await friend.getByRole("alert").getByText("<img src=x>").waitFor();
  await friend.goto(page.url());
  await friend.getByText("names no game in this browser").waitFor();
  assert.deepEqual(
    site.fetched.filter((name) => /[#?=]/.test(name)),
    [],
  );
});

scenario(
  "a backup goes from the site to the program, its page, and the site again",
  async ({ open, site, server }) => {
    const page = await open(DESKTOP, site.address);
    await begin(page, "othello", { size: "4x4", opponent: "Level 7", clock: "30 min" });
    await playOut(page, () => cell(page, /playable/).click());
    await status(page, "White wins");
    await page.goto(site.address);
    await openRecord(page, STUDY);
    await page.goto(site.address);
    await page.getByRole("button", { name: /^Library/ }).click();
    const buffer = Buffer.from("(;GM[4]PB[Aki]PW[Ben];B[hh])");
    await page
      .locator("dialog input[type=file]")
      .setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer });
    await page.getByText("Aki vs Ben").waitFor();
    await page.goto(site.address + "index.html");
    const [first, second] = ["first.jsonl", "second.jsonl"].map((name) => join(server.home, name));
    await saveBackup(page, first);
    await checkAccess(page);

    const run = (/** @type {string[]} */ ...words) =>
      execFileSync(BINARY, words, { env: server.environment, encoding: "utf8" });
    assert.match(run("restore", first), /restored: 3; already here: 0/);
    await saveBackup(await open(), second);
    assert.equal(readFileSync(second, "utf8"), readFileSync(first, "utf8"));

    const phone = await open(PHONE, site.address);
    await phone.getByRole("button", { name: /^Backup/ }).click();
    const restore = () => phone.locator("dialog input[type=file]").setInputFiles(second);
    await restore();
    await phone.getByText("Added: 3. Already here: 0.").waitFor();
    await phone.locator(".saved .tile").nth(1).waitFor();
    await saveBackup(await phone.reload().then(() => phone), join(server.home, "third.jsonl"));
    assert.equal(readFileSync(join(server.home, "third.jsonl"), "utf8"), readFileSync(first, "utf8"));
    writeFileSync(second, readFileSync(first, "utf8").replace(/.*\n$/, ""));
    await restore();
    await phone.getByText(/Already here: 3.*cut short/s).waitFor();
    writeFileSync(second, STUDY);
    await restore();
    await phone.getByText("not a backup").waitFor();
  },
);
