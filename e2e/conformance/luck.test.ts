import { expect, test } from "vitest";
import { Audit } from "../../src/engine/index.ts";
import { jsonOf, textOf } from "./reference.ts";

function expectWithin(actual, expected, tolerance) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(tolerance);
}

test.each(Object.entries(jsonOf("luck", "expected")))(
  "%s gives the reference's figures",
  (file, expected) => {
    const audit = new Audit();
    audit.addFile(file, textOf("luck", file.replace(".json", "")));
    const [dollars, luck, rigging] = [audit.dollars(), audit.luck(), audit.rigging()];

    expect([dollars.bets, rigging.unusual]).toEqual([expected.bets, expected.unusual]);
    for (const net of [dollars.net, dollars.edge + dollars.luck, luck.net])
      expectWithin(net, expected.net, 0.001);
    for (const share of ["worse", "better"]) expectWithin(luck[share], expected[share], 0.01);
    for (const question of ["wins", "raised", "big"]) {
      const { trials, happened, ...figures } = expected[question];
      expect(rigging[question]).toMatchObject({ trials, happened });
      for (const [name, figure] of Object.entries(figures))
        expectWithin(rigging[question][name], figure, 0.001);
    }
  },
);
