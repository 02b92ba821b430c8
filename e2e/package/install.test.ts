import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { describe, expect, inject, test } from "vitest";
import { findChromium } from "../support/chromium.js";
import { run } from "./install.ts";

const SOURCES = ["tarball", "git"];
const BET = {
  serverSeed: "0f6e8aba300b7f1217ee46606773cf6046b524f74505cf2124ffe181ad6b9dbf",
  clientSeed: "aR3kRBVn",
  nonce: 3,
};

const offlineCopy = (source) => join(inject(source), "node_modules/cotejo/dist/cotejo.html");

describe.each(SOURCES)("installed from %s", (source) => {
  const folder = inject(source);

  test("the engine works in Node, and brings no React", () => {
    const script = `import { Audit, GAME_IDS, checkCommitment, estimate, findNonce, optionsOf, verify } from "cotejo";
      const bet = ${JSON.stringify(BET)};
      console.log(JSON.stringify([verify("dice", bet), GAME_IDS.includes("zoo"), optionsOf("mines").mines.default,
        checkCommitment(bet.serverSeed).verdict, new Audit().report().total, estimate({ rtp: 96, bet: 1, spins: 1000 }).expectedLoss,
        (await findNonce("dice", { serverSeed: bet.serverSeed, clientSeed: bet.clientSeed, from: 0, to: 99, seen: 59.67 })).nonces]));`;
    expect(JSON.parse(run(folder, "node", "--input-type=module", "-e", script))).toEqual([
      { roll: 59.67 },
      true,
      3,
      "unchecked",
      0,
      "40.00",
      [3],
    ]);
    expect(readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "@exodus",
      "@noble",
      "@streamparser",
      "@zip.js",
      "commander",
      "cotejo",
      "pako",
      "papaparse",
      "valibot",
    ]);
  });

  test("its types know each game's outcome and options", () => {
    const program = `import { verify } from "cotejo";
      const bet = ${JSON.stringify(BET)};
      export const roll: number = verify("dice", bet).roll;
      // @ts-expect-error
      verify("dice", bet).pocket;
      // @ts-expect-error
      verify("wheel", { ...bet, risk: "expert" });`;
    writeFileSync(join(folder, "use.ts"), program);
    expect(
      run(folder, resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "use.ts"),
    ).toBe("");
  });

  test("the offline copy opens and verifies a bet", async () => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    const page = await browser.newPage();
    await page.goto(
      `${pathToFileURL(offlineCopy(source))}#/verificar/dice?server=${BET.serverSeed}&client=${BET.clientSeed}&nonce=3`,
    );
    const outcome = await page.getByTestId("outcome-json").textContent();
    await browser.close();
    expect(outcome).toBe('{"roll":59.67}');
  });
});

test("two builds of one commit, in different folders, give the same bytes", () => {
  const [first, second] = SOURCES.map((source) =>
    createHash("sha256")
      .update(readFileSync(offlineCopy(source)))
      .digest("hex"),
  );
  expect(first).toBe(second);
});
