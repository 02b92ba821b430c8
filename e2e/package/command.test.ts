/** The command line, from the tarball installed in an empty folder. */
import { execFile, spawn, spawnSync } from "node:child_process";
import { createHash, createHmac } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { ALL_RECORDS, ALL_SEEDS, paying, recordOf } from "../../src/engine/audit/records.fixtures.ts";
import { GAMES } from "../../src/engine/games/registry.ts";
import { range } from "../../src/engine/lists.ts";
import { BET, CRASH_602162 } from "../support/bets.ts";
import { run } from "./install.ts";

const cwd = inject("tarball");
const BIN = join(cwd, "node_modules/.bin/cotejo");
const PAIR = `--server ${BET.server} --client ${BET.client}`;
const DICE = `verify dice ${PAIR} --nonce 3`;
const ENDLESS = `replay blue-samurai ${PAIR} --to 99999999`;

const cotejo = (line) => spawnSync(BIN, line.split(" "), { cwd, encoding: "utf8", maxBuffer: 1e8 });
const cotejoLater = (line) =>
  new Promise((resolve) => {
    execFile(BIN, line.split(" "), { cwd, maxBuffer: 1e8 }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
const start = (line) => spawn(BIN, line.split(" "), { cwd });
const rowsOf = (line) => Papa.parse(cotejo(`${line} --csv`).stdout.trim(), { header: true }).data;

function answerOf(line) {
  const { status, stdout } = cotejo(`${line} --json`);
  return { status, ...JSON.parse(stdout) };
}

function roll(nonce) {
  const digest = createHmac("sha256", BET.server).update(`${BET.client}:${nonce}:0`).digest();
  return Math.floor((digest.readUInt32BE() / 2 ** 32) * 10_001) / 100;
}

beforeAll(() => {
  const archive = JSON.stringify(ALL_RECORDS);
  for (const [path, content] of Object.entries({
    "bets/june/day.json": archive,
    "bets/.DS_Store": "litter",
    "bets.zip": zipSync({ "day.json": strToU8(archive) }),
    "seeds.txt": Buffer.from(`\ufeff${ALL_SEEDS}`, "utf16le"),
    "underpaid.json": JSON.stringify([recordOf("dice", {}, paying(0.5))]),
    "hostile.json": JSON.stringify([
      recordOf("dice", {}, { iid: "\u001b[2J\u009b", clientSeed: "\u0007\u202e\u0085", payout: 1 }),
    ]),
    "nights.json": JSON.stringify(
      ["2025-02-01T04:30Z", "2025-02-01T05:30Z"].map((time, bet) => ({
        ...{ id: time, type: "softswiss", currency: "usdt", amount: 10 + bet, payout: 0 },
        createdAt: Date.parse(time),
      })),
    ),
    "strategies.json": JSON.stringify(
      [0, 9].map((value) => ({
        label: `set-${value}`,
        blocks: [
          { type: "bets", on: { type: "every", value: 1, betType: "bet" }, do: { type: "setAmount", value } },
        ],
      })),
    ),
    "no-bets.txt": "hello",
    "Deposits.csv": "date;amount;currency\n2025-02-01T00:00:00Z;150,5;usdt\n",
    "cut.json": archive.slice(0, archive.length / 2),
    "\u001b[2Jnotes.txt": "hello",
  })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
});

describe("verify", () => {
  test("runs through npx, and answers in a sentence", () => {
    expect(run(cwd, "npx", "cotejo", ...DICE.split(" "))).toContain("59.67");
    expect(cotejo(`${DICE} --lang es`).stdout).toContain("59,67");
  });

  test("gives the outcome, and what a play paid", () => {
    const play = `${DICE} --commitment ${BET.commitment} --condition above --target 50.5`;
    expect(answerOf(play)).toMatchObject({ status: 0, outcome: { roll: 59.67 }, multiplier: 2 });
    expect(rowsOf(play)).toMatchObject([{ "outcome.roll": "59.67", multiplier: "2" }]);
    expect(answerOf(DICE)).not.toHaveProperty("multiplier");
  });

  test("exits with 1 if the seed is not the one committed to", () => {
    expect(answerOf(`${DICE} --commitment ${CRASH_602162}`)).toMatchObject({
      status: 1,
      commitment: { verdict: "mismatch" },
    });
  });
});

describe("replay", () => {
  const range200k = `replay dice ${PAIR} --from 1 --to 200000`;
  const high = range(1, 200_000).filter((nonce) => roll(nonce) >= 99.9);

  test.each([1, 3])("on %i threads, finds what node:crypto finds", (threads) => {
    expect(answerOf(`${range200k} --min 99.9 --threads ${threads}`)).toMatchObject({
      status: 0,
      scanned: 200_000,
      matches: high.length,
      nonces: high,
    });
  });

  test("finds a nonce by what was seen", () => {
    expect(answerOf(`replay dice ${PAIR} --to 100 --seen 59,67`).nonces).toEqual([3]);
  });

  test("writes every match to the CSV, past the JSON's 100,000", () => {
    const rows = rowsOf(`replay dice ${PAIR} --from 1 --to 100500`);
    expect(rows).toHaveLength(100_500);
    expect(Object.values(rows.at(-1))).toEqual(expect.arrayContaining(["100500", String(roll(100_500))]));
  });

  test("exits with 1 if the seed is not the one committed to", () => {
    expect(cotejo(`replay dice ${PAIR} --to 9 --commitment ${CRASH_602162}`).status).toBe(1);
  });

  test("ends quietly when its reader leaves", async () => {
    const child = start(`${ENDLESS} --csv`);
    const complaints = child.stderr.toArray();
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(await complaints).toEqual([]);
  });

  test("on Ctrl-C, says how far it got and exits with 130", async () => {
    const child = start(`${ENDLESS} --csv`);
    let output = "";
    child.stdout.on("data", (text) => {
      output += text;
    });
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([130, null]);
    expect(output.trim().split("\n").at(-1)).toMatch(/stopped/i);
  });

  test("shows progress on a terminal, and nowhere else", () => {
    const line = `${range200k} --min 99.9 --json`;
    // util-linux's `script` gives the command a terminal.
    const seen = run(cwd, "script", "-qec", `${BIN} ${line} > answer.json`, "/dev/null");
    expect(seen).toMatch(/\d% · [\d,]+ a second/);
    expect(cotejo(line).stderr).toBe("");
  });
});

describe("audit", () => {
  test.each(["bets", "bets.zip", "bets bets.zip bets/june/day.json"])("verifies %s", (paths) => {
    expect(answerOf(`audit ${paths} --seeds seeds.txt`)).toMatchObject({
      status: 0,
      report: { total: ALL_RECORDS.length, verified: ALL_RECORDS.length },
    });
  });

  test("lists every bet in the CSV, and asks for seeds in the text", () => {
    expect(rowsOf("audit bets")).toHaveLength(ALL_RECORDS.length);
    expect(cotejo("audit bets").stdout).toContain("--seeds");
  });

  test.each([
    ["--to 2025-01-31 --time-zone America/Lima", -10],
    ["--from 2025-02-01 --time-zone America/Lima", -11],
    ["--from 2025-02-01 --time-zone UTC", -21],
  ])("with %s, the net is %d", (flags, net) => {
    expect(answerOf(`audit nights.json ${flags}`).dollars.net).toBe(net);
  });

  test("takes the limits as flags", () => {
    const { habits } = answerOf("audit nights.json --stake-cap 2,5 --daily-loss 7 --sitting-minutes 9");
    expect(habits.limits).toEqual({ stakeCap: 2.5, dailyLoss: 7, sittingMinutes: 9 });
  });

  test("gives a CSV by day", () => {
    const rows = rowsOf("audit nights.json --by day --time-zone America/Lima").map(Object.values);
    expect(rows.slice(0, 2)).toEqual([
      expect.arrayContaining(["2025-01-31", "-10"]),
      expect.arrayContaining(["2025-02-01", "-11"]),
    ]);
  });

  test("reads standard input", () => {
    const input = JSON.stringify(ALL_RECORDS);
    const { stdout } = spawnSync(BIN, ["audit", "-", "--json"], { cwd, input, encoding: "utf8" });
    expect(JSON.parse(stdout).report.total).toBe(ALL_RECORDS.length);
  });

  test("reads deposits alone", () => {
    expect(cotejo("audit Deposits.csv")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /You put in \$150\.50\..*The file of withdrawals is missing.*150\.50 +\?/s,
      ),
    });
  });

  test.each([
    ["bets", 2],
    ["bets no-bets.txt --seeds seeds.txt", 2],
    ["bets nights.json --seeds seeds.txt", 0],
  ])("passes %s, and under --strict exits with %i", (line, status) => {
    expect([cotejo(`audit ${line}`).status, cotejo(`audit ${line} --strict`).status]).toEqual([0, status]);
  });

  test("exits with 1 for a bet that was underpaid", () => {
    expect(answerOf("audit underpaid.json")).toMatchObject({ status: 1, report: { payoutMismatch: 1 } });
  });

  test("does not pass a file that is cut short", () => {
    const { status, stderr } = cotejo("audit cut.json --seeds seeds.txt");
    expect([status, stderr]).toEqual([2, expect.stringContaining("cut.json")]);
  });

  test("keeps a file's name from rewriting the screen", () => {
    const { stdout } = cotejo("audit bets \u001b[2Jnotes.txt");
    expect(stdout).toContain("[2Jnotes.txt");
    expect(stdout).not.toContain("\u001b");
  });

  test.each(["--lang en", "--csv", "--json"])(
    "with %s, sends none of a file's control characters",
    (flag) => {
      const { status, stdout } = cotejo(`audit hostile.json ${flag}`);
      expect([status, stdout.replace(/\r?\n/g, "").match(/[\p{Cc}\u202e]/u)]).toEqual([1, null]);
    },
  );

  test("refuses in one line what the heap cannot hold, and takes what it can", () => {
    mkdirSync(join(cwd, "many"));
    for (const file of range(1, 30)) {
      const bets = range(1, 5000).map((bet) => ({
        id: `${file}-${bet}`,
        type: "thirdparty",
        gameName: `${bet}`.repeat(40),
      }));
      writeFileSync(join(cwd, `many/${file}.json`), JSON.stringify(bets));
    }
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=64" };
    const [all, few] = [["many"], ["many/1.json", "many/2.json"]].map((paths) =>
      spawnSync(BIN, ["audit", ...paths], { cwd, env, encoding: "utf8" }),
    );
    expect([all.status, all.stderr, few.status]).toEqual([
      2,
      expect.stringMatching(/^cotejo: .*memory.*\n$/),
      0,
    ]);
  });
});

test.each([
  "audit underpaid.json --csv",
  `${DICE} --commitment ${CRASH_602162}`,
  `${ENDLESS} --commitment ${CRASH_602162} --csv`,
])("%s exits with 1 even if its reader has left", async (line) => {
  const child = start(line);
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([1, null]);
});

test("chain places a round, and exits with 1 if it cannot vouch for it", () => {
  expect(answerOf(`chain crash --hash ${CRASH_602162}`)).toMatchObject({
    status: 0,
    verdict: "found",
    round: 602_162,
  });
  expect(answerOf(`chain slide --hash ${CRASH_602162}`)).toMatchObject({ status: 1, verdict: "other-game" });
});

test("estimate gives the average cost", () => {
  const line = "estimate --rtp 96,5% --bet 2 --spins 1000";
  expect(answerOf(line)).toMatchObject({ status: 0, handle: "2000.00", expectedLoss: "70.00" });
  expect(cotejo(line).stdout).toContain("70.00");
});

test.concurrent.each([
  ["verfy dice", "Did you mean verify?"],
  ["verify dise", "Did you mean dice?"],
  [`verify mines ${PAIR} --nonce 1 --mine 5`, "Did you mean --mines?"],
  [`verify mines ${PAIR} --nonce 1 --mines 25`, "--mines"],
  [`verify pump ${PAIR} --nonce 1 --difficulty hrad`, "--difficulty"],
  [`${DICE} --nonce 4`, "twice"],
  [`${DICE} --target 50`, "--condition"],
  [`${DICE} --commitment abc`, "--commitment"],
  [
    `${DICE} --commitment ${createHash("sha256").update(Buffer.from(BET.server, "hex")).digest("hex")}`,
    "bytes",
  ],
  [`${DICE} --json --csv`, "--csv"],
  [`verify dice ${PAIR}`, "--nonce"],
  [`replay dice ${PAIR} --from 9 --to 1`, "--to"],
  [`replay dice ${PAIR} --to 9 --threads 0`, "--threads"],
  ["replay crash", "nonce"],
  ...["--show all", "--by day", "--lang es", "--decimal comma"].map((flag) => [
    `audit bets --csv ${flag} ${flag}`,
    "twice",
  ]),
  ["audit bets --daily-loss much", "--daily-loss"],
  ["audit nowhere.json", "nowhere.json: no such file"],
  ["audit bets --time-zone Lima", "--time-zone"],
  ["audit bets --from 1/2/2025", "--from"],
  ["audit bets --by day", "--csv"],
  ["audit seeds.txt", "seeds.txt"],
  ["chain crash --hash abc", "--hash"],
  ["estimate --rtp 0.96 --bet 1 --spins 1", "--rtp"],
])("%s exits with 2 and one line that names the cause", async (line, cause) => {
  const { status, stdout, stderr } = await cotejoLater(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^cotejo: .+\n$/);
  expect(stderr).toContain(cause);
});

test.concurrent.each([
  ...GAMES.map(({ id }) => `verify ${id}`),
  ...["dice", "keno", "mines", "roulette", "blackjack"].map((id) => `replay ${id}`),
  ...["dice", "roulette", "blackjack", "table", "slot"].map((id) => `simulate ${id}`),
  "chain",
  "estimate",
])("the example in the help of %s runs", async (command) => {
  const [, example] = /Example:\n {2}cotejo (.+)/.exec((await cotejoLater(`${command} --help`)).stdout);
  expect(await cotejoLater(example)).toMatchObject({ status: 0, stderr: "" });
});

test("--version gives the package's version", () => {
  expect(cotejo("--version").stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

test("the help lists each game's options and choices", () => {
  const { status, stdout } = cotejo("--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(/mines +--mines <1\.\.24>\s+--picks/);
  for (const { id } of GAMES) expect(stdout).toContain(`\n  ${id}`);
});

describe("simulate", () => {
  const PLAN = "simulate dice --condition above --target 50.5 --stake 1 --bets 3 --balance 7";

  test("a slot of unknown volatility has three answers, and a bonus is given as flags", () => {
    const { low, medium, high } = answerOf("simulate slot --rtp 94 --stake 2 --bets 10");
    expect([low, medium, high].map(({ average }) => average)).toEqual(Array(3).fill(expect.closeTo(-1.2)));
    const terms = "--deposit 1 --amount 1 --times 1 --basis both --sticky --cap 2.5";
    const { bonus } = answerOf(`simulate table --prizes 2:0.4 --stake 2 ${terms}`);
    expect(bonus).toMatchObject({ wager: 2, cleared: 1, average: expect.closeTo(0.4 * 2.5 - 1, 1) });
  });

  test("answers in words, JSON and a CSV of percentiles, and plays real seeds", () => {
    const { status, broke, flat, real } = answerOf(`${PLAN} --system martingale ${PAIR} --from 3 --goal 1`);
    expect([status, flat.broke, real]).toEqual([0, 0, { end: "goal", bets: 1, net: 1, staked: 1 }]);
    expect(broke).toBeCloseTo(0.505 ** 3, 1.7);
    expect(cotejo(PLAN).stdout).toMatch(/Always \$1, with \$7.*5[01] in 100 people end behind/s);
    expect(rowsOf(PLAN)[4]).toEqual({ Percentile: "5", Net: "-3", Bets: "3" });
  });

  test("takes one of a file's saved strategies by its label", () => {
    expect(answerOf(`${PLAN} --rules strategies.json --strategy set-9`).broke).toBe(1);
    expect(cotejo(`${PLAN} --rules strategies.json`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"set-0", "set-9"'),
    });
  });

  test.each([
    ["simulate plinko --stake 2 --bets 5 --balance 1", "above the balance"],
    ["simulate plinko --stake 2 --bets 5 --system paroli", "--balance"],
    ["simulate plinko --stake 2 --bets 5 --rules no-bets.txt", "not rules"],
    ["simulate plinko --stake 2 --bets 5 --server a", "--client"],
    ["simulate dice --target 50 --stake 2 --bets 5", "--condition"],
    ["simulate slot --rtp 96 --top 3 --stake 1 --bets 5", "--top"],
    ["simulate slot --rtp 96 --stake 1 --deposit 5 --times 3", "--amount"],
    ["simulate slot --rtp 96 --stake 1 --deposit 5 --amount 5 --times 3 --bets 9", "--bets"],
    ["simulate scarab-spin --rtp 96 --stake 1 --bets 5", "--rtp"],
    ["simulate blue-samurai --stake 2 --bets 5", "too many different results"],
    ["simulate table --prizes 2:0.7,3:0.7 --stake 2 --bets 5", "more than 100%"],
  ])("%s is refused", (line, cause) => {
    expect(cotejo(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});
