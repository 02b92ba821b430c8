/** Installs the last commit as a user would, in empty folders outside the checkout. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findChromium } from "../support/chromium.js";

const root = mkdtempSync(join(tmpdir(), "cotejo-"));
const SOURCES = ["tarball", "git"];
const BET = {
  serverSeed: "0f6e8aba300b7f1217ee46606773cf6046b524f74505cf2124ffe181ad6b9dbf",
  clientSeed: "aR3kRBVn",
  nonce: 3,
};

// Vitest sets NODE_ENV to "test", which would put React's development build in the site.
const { NODE_ENV: _, ...env } = process.env;
const run = (folder, command, ...args) =>
  execFileSync(command, args, { cwd: join(root, folder), env, encoding: "utf8", stdio: "pipe" });
const offlineCopy = (source) => join(root, source, "node_modules/cotejo/dist/cotejo.html");

beforeAll(() => {
  run(".", "git", "clone", "--quiet", resolve("."), "clone");
  run("clone", "npm", "run", "setup");
  run("clone", "npm", "pack", "--pack-destination", root);
  const tarball = join(
    root,
    readdirSync(root).find((file) => file.endsWith(".tgz")),
  );
  for (const [source, spec] of [
    ["tarball", tarball],
    ["git", `git+${pathToFileURL(resolve("."))}`],
  ]) {
    mkdirSync(join(root, source));
    writeFileSync(join(root, source, "package.json"), '{"type":"module"}');
    run(source, "npm", "install", spec);
  }
});

afterAll(() => rmSync(root, { recursive: true }));

describe.each(SOURCES)("installed from %s", (source) => {
  test("the engine works in Node, and brings no React", () => {
    const script = `import { Audit, GAME_IDS, checkCommitment, estimate, optionsOf, verify } from "cotejo";
      const bet = ${JSON.stringify(BET)};
      console.log(JSON.stringify([verify("dice", bet), GAME_IDS.includes("zoo"), optionsOf("mines").mines.default,
        checkCommitment(bet.serverSeed).verdict, new Audit().report().total, estimate({ rtp: 96, bet: 1, spins: 1000 }).expectedLoss]));`;
    expect(JSON.parse(run(source, "node", "--input-type=module", "-e", script))).toEqual([
      { roll: 59.67 },
      true,
      3,
      "unchecked",
      0,
      "40.00",
    ]);
    expect(readdirSync(join(root, source, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "@noble",
      "@streamparser",
      "cotejo",
      "fflate",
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
    writeFileSync(join(root, source, "use.ts"), program);
    expect(
      run(source, resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "use.ts"),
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
