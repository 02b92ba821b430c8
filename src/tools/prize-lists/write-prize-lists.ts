/** Rewrites the prize lists that take too long to work out in a page. */

import { writeFileSync } from "node:fs";
import type { Distribution } from "../../engine/chance/distribution.ts";
import { bestHoldPrizes } from "./best-hold-prizes.ts";
import { reelPrizes } from "./reel-prizes.ts";

function write(
  path: string,
  tables: readonly (readonly [name: string, comment: string, list: Distribution])[],
): void {
  const short = (figure: number): number => Number(figure.toPrecision(11));
  const declarations = tables.map(([name, comment, list]) => {
    const rows = list.map(({ multiplier, chance }) => `  [${short(multiplier)}, ${short(chance)}],\n`);
    return `\n/** ${comment} */\nexport const ${name}: PrizeRows = [\n${rows.join("")}];\n`;
  });
  const head =
    '/** Written by `npm run prize-lists`; do not edit. */\nimport type { PrizeRows } from "../../model/prizes.ts";\n';
  writeFileSync(`src/engine/games/${path}`, head + declarations.join(""));
}

write("cards/video-poker.table.ts", [
  ["BEST_HOLD_PRIZES", "With the best hold of every deal.", bestHoldPrizes()],
]);

const { spin, boughtBonus } = reelPrizes();
write("slots/reel-prizes.table.ts", [
  ["SPIN_PRIZES", "A paid spin on all lines, with its bonus. Near prizes are merged at their average.", spin],
  ["BOUGHT_BONUS_PRIZES", "The same for a bought bonus, per unit of its price.", boughtBonus],
]);
