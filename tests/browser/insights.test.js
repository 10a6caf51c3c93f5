import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { BINARY, PHONE, button, checkAccess, scenario } from "./harness.js";

scenario("insights are drawn while games are reviewed, and lead to practice", async ({ open, server }) => {
  /** @param {string} words */
  const run = (words) =>
    execFileSync(BINARY, words.split(" "), { env: server.environment, cwd: server.home });
  run(
    "match othello --size 4 --players random,level1 --games 8 --opening-plies 2 --seed 1 --results games.jsonl",
  );
  const page = await open(PHONE);
  await page.getByRole("button", { name: /^Library/ }).click();
  await page.locator("dialog input[type=file]").first().setInputFiles(`${server.home}/games.jsonl`);
  await page.getByText("Added: ").waitFor();
  await page.keyboard.press("Escape");
  // While time stands still the page does not ask for the next review, so some are left for later.
  await page.clock.install({ time: 0 });
  await page.getByRole("button", { name: /^Insights/ }).click();
  await page.clock.pauseAt(3_600_000);
  await page.getByText("None of your games").waitFor();
  await page.getByLabel("Player").fill("random");
  await button(page, "Show").click();
  await button(page, "Stop").click();
  await page.getByRole("button", { name: /^Review the other/ }).click();

  // The reviews go on behind another page, and after the server is killed.
  if (!process.env.SANBAN_ON_SITE) await server.kill().then(() => server.start());
  await page.reload();
  await page.getByRole("button", { name: /^Insights/ }).waitFor();
  // Time for one request only, or the reviews might end before their progress is clicked.
  await page.clock.runFor(1000);
  await page.getByRole("button", { name: /Reviewing games \(\d\/8/ }).click();
  await page.clock.resume();
  await page.getByText("8 games, 8 of them reviewed").waitFor();
  assert.equal(
    await page
      .getByRole("img", { name: /^Accuracy/ })
      .locator("circle")
      .count(),
    8,
  );
  await checkAccess(page);
  await page.locator(".advice button").click();
  await page.locator('[data-mode="lesson"]').waitFor();
});
