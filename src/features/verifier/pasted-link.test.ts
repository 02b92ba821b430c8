import { expect, test } from "vitest";
import { readPastedLink } from "./pasted-link.ts";

const CALCULATOR = "https://stake.com/provably-fair/calculation?";
const THEIRS = "serverSeed=a%20b&clientSeed=c%26d&nonce=7";
const OURS = "server=a+b&client=c%26d&nonce=7";

test.each([
  [`${CALCULATOR}game=dice&${THEIRS}`, `dice?${OURS}`],
  [
    `Mira: stake.bet/es/provably-fair/calculation?game=videoPoker&${THEIRS} ¿está bien?`,
    `video-poker?${OURS}`,
  ],
  [`<${CALCULATOR}game=primediceX&amp;${THEIRS}>`, `primedice?${OURS}`],
  [`${CALCULATOR}game=slotsSamurai&${THEIRS}`, `blue-samurai?${OURS}`],
  [
    `${CALCULATOR}game=dragonTower&${THEIRS}&dragonTowerDifficulty=master`,
    `dragon-tower?${OURS}&difficulty=master`,
  ],
  [`${CALCULATOR}game=plinko&${THEIRS}&plinkoRow=8&plinkoRisk=high`, `plinko?${OURS}&rows=8&risk=high`],
  [`${CALCULATOR}game=wheel&${THEIRS}&wheelRisk=low`, `wheel?${OURS}&risk=low&confirm=segments`],
  [`${CALCULATOR}game=mines&${THEIRS}&plinkoRow=8`, `mines?${OURS}&confirm=mines`],
  [`${CALCULATOR}game=crash&hash=ab&seed=cd`, "crash?hash=ab&salt=cd"],
  [`${CALCULATOR}game=newGame&${THEIRS}`, `new-game?${OURS}`],
  [` https://example.org/cotejo/#/verificar/keno?${OURS}\n`, `keno?${OURS}`],
])("%s", (pasted, opened) => {
  expect(readPastedLink(pasted)).toBe(`#/verificar/${opened}`);
});

test.each([
  "",
  "hola",
  "https://stake.com/casino/games/dice",
  `${CALCULATOR}${THEIRS}`,
  "javascript:alert(1)",
])("%j is no link", (pasted) => expect(readPastedLink(pasted)).toBeUndefined());
