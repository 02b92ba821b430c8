import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../../../../input/files/decode-text.ts";
import { complaintsAbout } from "../../../../reports/audit/complaints.ts";
import { composeReport } from "../../../../reports/audit/compose.ts";
import { Audit } from "../../audit.ts";
import { recordOf } from "../../records.fixtures.ts";
import { isDamaged, losesTransfers } from "../files/file-report.ts";
import { toKeep } from "../files/kept-file.ts";

function read(...files) {
  const audit = new Audit();
  const reports = files.map(([name, text]) => audit.addFile(name, text));
  const [{ title, lines } = {}] = composeReport(audit.result(), "en").summary;
  return { ...audit.transfers(), reports, said: [title, ...(lines ?? [])].join(" ") };
}
const deposits = (...rows) => ["Crypto Deposits.csv", ["date,amount,currency", ...rows].join("\n")];

const [FIRST, SECOND] = [Date.UTC(2025, 2, 4, 18, 30), Date.UTC(2025, 2, 25, 9, 5)];

test.each([
  [
    "as downloaded",
    "date,amount,currency\nTue Mar 04 2025 18:30:00 GMT+0000 (Coordinated Universal Time),1200.5,usdt\n2025-03-25T09:05:00.000Z,0.25,usdt\n",
  ],
  [
    "with semicolons, decimal commas and a mark",
    "\ufeffdate;amount;currency\r\n04/03/2025 18:30;1.200,50;usdt\r\n25/03/2025 9:05;0,25;usdt\r\n;;\r\n",
  ],
  [
    "in the United States",
    'Date,Amount,Currency\n3/4/25 6:30 PM,"1,200.50",USDT\n3/25/25 9:05 AM,2.5E-01,USDT',
  ],
  [
    "with quoted decimal commas",
    'date,amount,currency\n2025-03-04 18:30,"1200,5",usdt\n2025-03-25 09:05,"0,25",usdt',
  ],
  [
    "with tabs, other columns and a title",
    "sep=\t\nMine\nid\tMoneda\tFecha\tMonto\n1\tusdt\t4-mar-2025 18:30\t1 200,5\n2\tusdt\t25-mar-2025 09:05\t,25",
  ],
  [
    "with dates as day counts",
    "date;amount;currency\n45720,7708333333;1200,5;usdt\n45741,3784722222;0,25;usdt",
  ],
  [
    "in another zone",
    "date,amount,currency\n2025-03-04T15:30:00-03:00,1200.5,usdt\n2025-03-25T14:35:00+05:30,0.25,usdt",
  ],
])("a file saved %s reads the same, and again once it is kept", (_, text) => {
  const expected = {
    deposited: 1200.75,
    unpriced: 0,
    period: [FIRST, SECOND],
    counts: { deposits: 2, withdrawals: undefined },
  };
  expect(read(["Crypto Deposits (1).csv", text])).toMatchObject(expected);
  expect(read(["any name", toKeep("deposits.csv", text).json])).toMatchObject(expected);
});

test.each([
  ["ambiguous-dates", deposits("04/03/2025,1,usdt", "05/03/2025,1,usdt")],
  ["ambiguous-dates", deposits("25/03/2025,1,usdt", "03/25/2025,1,usdt")],
  ["ambiguous-amounts", ["deposits.csv", "date;amount;currency\n2025-03-04;1.234;usdt"]],
  [
    "ambiguous-amounts",
    ["deposits.csv", "date;amount;currency\n2025-03-04;1.234.567;usdt\n2025-03-05;0,5;usdt"],
  ],
  ["no-direction", ["export.csv", deposits("2025-03-04,1,usdt")[1]]],
  ["no-direction", ["deposits and withdrawals.csv", deposits("2025-03-04,1,usdt")[1]]],
  ["no-direction", ["deposits/export.csv", deposits("2025-03-04,1,usdt")[1]]],
  ["no-columns", ["withdrawals.csv", "when,how much\n2025-03-04,1"]],
])("%s: %j is refused by its cause, and casts no doubt on the bets", (problem, file) => {
  const { deposited, reports } = read(file);
  expect([deposited, reports[0].problem, isDamaged(reports[0])]).toEqual([0, problem, false]);
});

test("a row that cannot be read is named, and one that failed is not counted", () => {
  const text =
    "date,amount,currency,status\n2025-03-04,5,usdt,confirmed\nTotal,5,,\n2025-03-05,7,usdt,failed\n2025-03-06,-9,usdt,\n2025-03-07,11,usdt,odd";
  const { deposited, reports } = read(["deposits.csv", text]);
  expect([deposited, reports[0].transfers.unreadLines]).toEqual([5, [3, 5, 6]]);
});

test("overlapping exports count a transfer once, and twins within one export twice", () => {
  const [twin, other] = ["2025-03-04T18:30:27Z,10,usdt", "2025-03-25T09:05:41Z,100,usdt"];
  expect(read(deposits(twin, twin), deposits(twin, twin, other)).deposited).toBe(120);
  expect(read(deposits(twin, "date,amount,currency", twin, other)).deposited).toBe(110);
  expect(
    read(deposits(twin, other), deposits("04/03/2025 18:30,10,usdt", "25/03/2025 09:05,100,usdt")).deposited,
  ).toBe(110);
  expect(read(deposits(twin), ["withdrawals.csv", deposits(twin)[1]])).toMatchObject({
    deposited: 10,
    withdrawn: 10,
  });
});

test("an export without times of day does not make one transfer of two in other exports", () => {
  const files = ["2025-01-05T10:00:07Z,100,usdt", "2025-01-05T18:00:09Z,100,usdt", "2024-03-01,5,usdt"].map(
    (row) => deposits(row),
  );
  for (const inOrder of [files, files.toReversed()]) expect(read(...inOrder).deposited).toBe(205);
});

test("a coin takes the price of the nearest bet in it, within a week", () => {
  const bet = (day, value) =>
    recordOf(
      "dice",
      {},
      { id: `bet ${day}`, currency: "ltc", amount: 2, value, createdAt: Date.UTC(2025, 2, day) },
    );
  const rows = [
    "2025-03-04,1,ltc",
    "2025-03-08,10,ltc",
    "2025-03-17,100,ltc",
    "2025-03-17T00:01,1000,ltc",
    "2025-03-04,1,btc",
  ];
  expect(read(deposits(...rows), ["bets.json", JSON.stringify([bet(1, 100), bet(10, 160)])])).toMatchObject({
    deposited: 50 + 800 + 8000,
    unpriced: 2,
    coins: [
      { currency: "btc", deposited: 1, unpriced: 1 },
      { currency: "ltc", deposited: 1111, unpriced: 1 },
    ],
  });
});

const table = (heading, ...rows) => [
  "deposits.csv",
  [`date,amount,currency,${heading}`, ...rows.map((row) => `2025-03-04,${row}`)].join("\n"),
];

test.each([
  ["an unclosed quote", table("note", '1,usdt,"my note', "2,usdt,", "4,usdt,x"), 7, []],
  ["two stray quotes that pair up", table("note", '1,usdt,"my note', "2,usdt,", '4,usdt,5"'), 7, []],
  ["a quote inside a quoted note", table("note", '1,usdt,"a "b" c"', '2,usdt,"d, e"', "4,usdt,"), 7, []],
  ["a note of two lines", table("note", '1,usdt,"one,\ntwo"', "2,usdt,"), 3, []],
  ["a row cut before its status", table("status", "1,usdt,confirmed", "2,usdt"), 1, [3]],
  ["a row cut at its status", table("status", "1,usdt,confirmed", "2,usdt,"), 1, [3]],
  ["a row cut in its coin", deposits("2025-03-04,1,usdt", "2025-03-05,2,us"), 1, [3]],
  [
    "an unquoted thousand",
    ["deposits.csv", "date,currency,amount\n2025-03-04,usdt,1,250.50\n2025-03-04,usdt,2.5"],
    2.5,
    [2],
  ],
  [
    "the same before an empty note",
    ["deposits.csv", "date,currency,amount,note\n2025-03-04,usdt,1,250.50,"],
    0,
    [2],
  ],
  ["a status under state", table("state", "1,usdt,completed", "2,usdt,failed"), 1, []],
  [
    "a status under Transaction Status",
    table("Transaction Status", "1,usdt,completed", "2,usdt,failed"),
    1,
    [],
  ],
  ["a status under Situação", table("Situação", "1,usdt,Concluído", "2,usdt,Falhou"), 1, []],
])("with %s, every row counts or is named", (_, file, total, unreadLines) => {
  const { deposited, unpriced, reports } = read(file);
  expect([deposited, unpriced, reports[0].transfers.unreadLines]).toEqual([total, 0, unreadLines]);
});

test.each([
  ["type", "deposit", "withdrawal"],
  ["outcome", "ok", "failed"],
  ["status", "confirmed", "on hold"],
])("a row that its %s contradicts is left out, and the column is named", (heading, plain, contrary) => {
  const [name, text] = table(heading, `1,usdt,${plain}`, `2,usdt,${contrary}`);
  for (const given of [text, toKeep(name, text).json]) {
    const { deposited, reports } = read([name, given]);
    expect([deposited, ...complaintsAbout(reports, "en")]).toEqual([
      1,
      expect.stringContaining(`column “${heading}”`),
    ]);
  }
});

test("Excel's Windows-1252 reads the same", () => {
  const text =
    "Fecha;Monto;Moneda;Situação\r\n25/03/2025 9:05 a.\u00a0m.;1\u00a0250,50;usdt;Concluído\r\n26/03/2025;7;usdt;Falhou";
  expect(read(["deposits.csv", decodeText(Buffer.from(text, "latin1"))])).toMatchObject({
    deposited: 1250.5,
    period: [SECOND, SECOND],
  });
});

const EXPORT = deposits("2025-03-04T18:30:27Z,10.123456,usdt", "2025-07-25T02:05:41Z,99.876544,usdt");

test.each([
  ["at two decimals", "2025-03-04T18:30:27Z,10.12,usdt", "2025-07-25T02:05:41Z,99.88,usdt"],
  ["in local time", "2025-03-04 12:30:27,10.123456,usdt", "2025-07-24 21:05:41,99.876544,usdt"],
  ["in local time, to the minute and the cent", "2025-03-04 12:30,10.12,usdt", "2025-07-24 21:05,99.88,usdt"],
  ["in local days", "2025-03-04,10.12,usdt", "2025-07-24,99.88,usdt"],
])("an export beside its copy %s counts once", (_, ...rows) => {
  for (const files of [
    [EXPORT, deposits(...rows)],
    [deposits(...rows), EXPORT],
  ])
    expect(read(...files).deposited).toBeCloseTo(110, 9);
});

test("where one row may or may not be a copy, the overlap is named and no total is given", () => {
  const { deposited, said } = read(
    EXPORT,
    deposits("2025-07-24 21:05,99.88,usdt", "2025-08-01 10:00,5,usdt"),
  );
  expect([deposited, said]).toEqual([undefined, expect.stringMatching(/^No total.*overlap/)]);
});

test("transfers in a coin with no price are told in that coin", () => {
  const { said } = read(deposits("2025-03-04,0.8,ltc"), [
    "withdrawals.csv",
    deposits("2025-03-09,0.5,ltc")[1],
  ]);
  expect(said).toMatch(/^You put in 0\.80 LTC and took out 0\.50 LTC\. To learn/);
});

test("a file that is cut, spliced or misquoted gives the right total, or is called incomplete", () => {
  const anyRow = fc.record({
    cents: fc.integer({ min: 1, max: 500_000 }),
    failed: fc.boolean(),
    note: fc.constantFrom("", "rent", '"a, b"'),
  });
  const property = fc.property(
    fc.array(anyRow, { minLength: 2, maxLength: 8 }),
    fc.nat(),
    fc.nat(),
    fc.nat(3),
    (rows, first, second, fault) => {
      const header = "date,amount,currency,status,note\n";
      const lines = rows.map(
        ({ cents, failed, note }, day) =>
          `2025-03-1${day}T10:00:07Z,${cents / 100},usdt,${failed ? "failed" : "confirmed"},${note}\n`,
      );
      const body = lines.join("");
      const [from, to] = [first % body.length, second % body.length].sort((a, b) => a - b);
      const lineAt = (place) => body.slice(0, place).split("\n").length - 1;
      const text = [
        body.slice(0, from),
        // A line is broken off, and the next written straight after it.
        body.slice(0, from) + lines.slice(lineAt(from) + 1).join(""),
        `${body.slice(0, from)}"${body.slice(from)}`,
        `${body.slice(0, from)}"${body.slice(from, to)}"${body.slice(to)}`,
      ][fault];
      // A row of which nothing is left was never in this file.
      const isGone = (row) =>
        (fault === 0 && row > lineAt(from)) ||
        (fault < 2 && row === lineAt(from) && (body[from - 1] ?? "\n") === "\n");
      const total = rows.reduce(
        (sum, { cents, failed }, row) => sum + (failed || isGone(row) ? 0 : cents),
        0,
      );
      const { deposited, reports } = read(["deposits.csv", header + text]);
      if (!losesTransfers(reports[0])) expect(Math.round(100 * deposited), text).toBe(total);
    },
  );
  fc.assert(property, { numRuns: 1500 });
});
