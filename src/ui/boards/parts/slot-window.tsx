import type { ReactNode } from "react";
import type { SamuraiSymbol } from "../../../engine/games/slots/blue-samurai.table.ts";
import type { ReelSymbol } from "../../../engine/games/slots/reel-slots.table.ts";
import { at } from "../../../engine/lists.ts";
import { slotBoardWords } from "../../../i18n/games/shared/slot-words.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { Figure } from "./figure.tsx";
import { type GlyphName, GlyphShape } from "./glyphs.tsx";
import { HUES, type Hue } from "./hues.ts";

export type SlotSymbol = ReelSymbol | SamuraiSymbol;

/** A symbol is a picture with any number in the corner or, without a glyph, a large letter. */
// biome-ignore format: one family of symbols to a line
const LOOKS: Record<SlotSymbol, readonly [hue: Hue, mark: string, glyph?: GlyphName]> = {
  wild: ["yellow", "W"], scatter: ["pink", "", "star"], samurai: ["blue", "", "helmet"],
  one: ["red", "1", "gem"], two: ["purple", "2", "hexagon"], three: ["cyan", "3", "drop"],
  four: ["green", "4", "triangle"], five: ["orange", "5", "orb"],
  ace: ["red", "A"], king: ["purple", "K"], queen: ["cyan", "Q"], jack: ["green", "J"], ten: ["orange", "10"],
  nine: ["grey", "9"],
  s1: ["red", "", "fan"], s2: ["purple", "", "hexagon"], s3: ["cyan", "", "drop"],
  s4: ["green", "", "triangle"], s5: ["orange", "", "orb"], s6: ["yellow", "", "moon"],
  s7: ["pink", "", "gem"], s8: ["blue", "", "square"], s9: ["grey", "", "rhombus"],
};

const CELL = 64;

function Face({ symbol }: { symbol: SlotSymbol }): ReactNode {
  const [hue, mark, glyph] = LOOKS[symbol];
  if (!glyph) {
    return (
      <text fontSize="30" className={`font-extrabold ${HUES[hue]}`}>
        {mark}
      </text>
    );
  }
  return (
    <>
      <g transform="translate(-21 -20) scale(.9)">
        <GlyphShape name={glyph} hue={hue} />
      </g>
      <text x="-20" y="-21" fontSize="10" className="fill-paper">
        {mark}
      </text>
    </>
  );
}

interface SlotWindowProps {
  /** Top to bottom. A cell is undefined where the game's source does not say what it shows. */
  reels: readonly (readonly (SlotSymbol | undefined)[])[];
  /** Each winning line, as its row on every reel, and how many reels the win covers. */
  lines: readonly { rows: readonly number[]; count: number }[];
  /** A symbol that counts wherever it lands. */
  counted: SlotSymbol | undefined;
}

export function SlotWindow({ reels, lines, counted }: SlotWindowProps): ReactNode {
  const slots = useWords(slotBoardWords);
  const format = useGameFormat();
  const height = Math.max(...reels.map((reel) => reel.length));
  const centre = (reel: number, row: number): string =>
    `${(reel + 0.5) * CELL} ${(row + 0.5 + (height - at(reels, reel).length) / 2) * CELL}`;
  const label = reels.map(
    (cells, reel) => `${slots.reel(reel + 1)}: ${cells.map((cell) => format.term(cell ?? "–")).join(", ")}`,
  );
  const eachCell = (draw: (symbol: SlotSymbol | undefined, won: boolean) => ReactNode): ReactNode =>
    reels.map((cells, reel) =>
      cells.map((symbol, row) => (
        <g key={`${reel} ${row}`} transform={`translate(${centre(reel, row)})`}>
          {draw(
            symbol,
            (symbol && symbol === counted) ||
              lines.some(({ rows, count }) => reel < count && rows[reel] === row),
          )}
        </g>
      )),
    );
  return (
    <Figure
      label={label.join(". ")}
      viewBox={`-4 -4 ${5 * CELL + 8} ${height * CELL + 8}`}
      className="max-w-md rounded-xl bg-night"
    >
      {eachCell((_, won) => (
        <rect
          x="-29.5"
          y="-29.5"
          width="59"
          height="59"
          rx="8"
          strokeWidth={won ? 2.5 : 0}
          className={`stroke-hue-yellow ${won ? "fill-dusk" : "fill-dusk/40"}`}
        />
      ))}
      {lines.map(({ rows }) => (
        <path
          key={rows.join()}
          d={`M${rows.map((row, reel) => centre(reel, row)).join("L")}`}
          strokeWidth="3"
          strokeLinejoin="round"
          className="fill-none stroke-paper/60"
        />
      ))}
      {eachCell((symbol) => symbol && <Face symbol={symbol} />)}
    </Figure>
  );
}
