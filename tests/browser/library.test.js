import assert from "node:assert/strict";

import { DESKTOP, PHONE, button, checkAccess, point, scenario } from "./harness.js";

/**
 * A WTHOR header, and then each entry in a field of `length` bytes.
 * @param {number[]} counts
 * @param {number} length
 * @param {Buffer[]} entries
 */
const wthor = (counts, length, entries) =>
  Buffer.concat([
    Buffer.from([20, 24, 1, 1, ...counts, 0xe8, 7, 8, 0, 22, 0]),
    ...entries.map((entry) => Buffer.concat([entry], length)),
  ]);

const PLAYERS = Array.from({ length: 61 }, (_, number) => Buffer.from(`Émile ${number}`, "latin1"));
/** Sixty games by as many players: a third go f5 f6, and the rest f5 d6. */
const GAMES = PLAYERS.slice(1).map((_, index) =>
  Buffer.from([0, 0, index + 1, 0, 0, 0, 99, 0, 56, index % 3 ? 64 : 66]),
);
const FILES = Object.entries({
  "WTH_2024.wtb": wthor([60, 0, 0, 0, 0, 0], 68, GAMES),
  "WTHOR.JOU": wthor([0, 0, 0, 0, 61, 0], 20, PLAYERS),
  "WTHOR.TRN": wthor([0, 0, 0, 0, 1, 0], 26, [Buffer.from("Paris Open")]),
  "old.sgf": Buffer.from("(;GM[4]PB[\x92\x86\x91\xba]PW[Bo];B[hh])", "latin1"),
}).map(([name, buffer]) => ({ name, mimeType: "application/octet-stream", buffer }));

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  scenario(`a database is added, searched, explored and exported on a ${name}`, async ({ open }) => {
    const page = await open(screen);
    await page.getByRole("button", { name: /^Library/ }).click();
    await page.getByText("Your finished games and studies come here").waitFor();
    await page.locator("dialog input[type=file]").setInputFiles(FILES);
    await page.locator("dialog .tile", { hasText: "Shift_JIS" }).click();
    await page.getByText("Added: 61.").waitFor();
    await page.getByText("中村 vs Bo").waitFor();

    await page.getByLabel("Name, event or year").fill("ｐａｒｉｓ emile");
    await page.getByText("Games: 60").waitFor();
    await page.getByRole("button", { name: /more/ }).click();
    await page.getByText("Émile 1 vs").click();
    await page.locator(".who bdi", { hasText: "Émile 1" }).waitFor();
    await button(page, "Explore").click();
    await page.locator("dialog").getByText("Games: 20").waitFor();
    await page.goBack();
    await page.getByText("Émile 1 vs").waitFor();

    await page.getByLabel("Explore", { exact: true }).selectOption("Othello");
    await button(page, "f5").click();
    await page.getByRole("row", { name: /^d6 40 .*\d$/ }).waitFor();
    await point(page, "a1").click();
    await page.getByText("flips nothing").waitFor();
    await point(page, "f6").click();
    await page.getByText("Games: 20").waitFor();
    await page.getByRole("button", { name: /^Delete: Émile 4 vs/ }).click();
    await page.getByText("Games: 19").waitFor();
    await page.locator(".toast button").click();
    await page.getByText("Games: 20").waitFor();
    await checkAccess(page);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export these").click(),
    ]);
    const file = (await (await download.createReadStream()).toArray()).join("");
    assert.equal(file.match(/"moves":\["f5","f6"\]/g)?.length, 20);
  });
}

// On the site no two browsers share anything.
if (!process.env.SANBAN_ON_SITE)
  scenario("one's names are the same in every browser, and a study is found again", async ({ open }) => {
    const first = await open();
    await first.getByRole("button", { name: /^Library/ }).click();
    await first.getByText("Your names").click();
    const kept = first.waitForResponse((it) => it.request().postData() === "中村");
    await first.getByRole("textbox", { name: /^Your names/ }).fill("中村");
    await kept;

    const page = await open();
    await page.getByRole("button", { name: "Open a record" }).click();
    await page.getByRole("textbox").fill("(;GM[4]SZ[15]PB[Bo]PW[中村]AB[hh]AW[aa]PL[B];B[ih]C[Mine])");
    await button(page, "Open").click();
    await page.getByText("you were White").first().waitFor();
    await button(page, "Explore").click();
    await page.getByRole("button", { name: /^Bo vs 中村 Study/ }).click();
    await page.locator(".written", { hasText: "Mine" }).waitFor();
  });
