import { expect, test } from "vitest";
import { Audit } from "../../audit.ts";
import { recordOf } from "../../records.fixtures.ts";
import { isDamaged } from "../files/file-report.ts";
import { toKeep } from "../files/kept-file.ts";

function read(...files) {
  const audit = new Audit();
  const reports = files.map(([name, text]) => audit.addFile(name, text));
  return { ...audit.transfers(), reports };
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
