import type { ReactNode } from "react";
import { SNAKES_TOTALS, snakesTile, tilePrize } from "../../engine/games/steps/snakes.ts";
import { at } from "../../engine/lists.ts";
import type { OneChoice } from "../../engine/model/choices.ts";
import { snakesWords } from "../../i18n/games/snakes.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { StarNote, starred } from "../bet/unconfirmed.tsx";
import { Segmented } from "../controls/segmented.tsx";
import type { BoardOf, PickerOf } from "./board.ts";
import { Figure } from "./parts/figure.tsx";
import { GlyphShape } from "./parts/glyphs.tsx";

/** The ring's twelve tiles, clockwise from the start, as column and row. */
const RING = ["00", "10", "20", "30", "31", "32", "33", "23", "13", "03", "02", "01"];
/** Each face's pips, as cells of a 3 × 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ face, x }: { face: number; x: number }): ReactNode {
  return (
    <g transform={`translate(${x} -12)`}>
      <rect width="24" height="24" rx="5" className="fill-paper stroke-edge" />
      {at(PIPS, face - 1).map((cell) => (
        <circle
          key={cell}
          cx={6 + 6 * (cell % 3)}
          cy={6 + 6 * Math.floor(cell / 3)}
          r="2.2"
          className="fill-night"
        />
      ))}
    </g>
  );
}

function RollBadge({ roll, x, y }: { roll: number; x: number; y: number }): ReactNode {
  return (
    <>
      <circle cx={x} cy={y} r="8" className="fill-accent" />
      <text x={x} y={y} fontSize="11" className="fill-on-accent">
        {roll + 1}
      </text>
    </>
  );
}

export const Picker: PickerOf<"snakes"> = ({ outcome, specs, choices: { steps }, choose }) => {
  const snakes = useWords(snakesWords).board;
  return (
    <Segmented
      legend={outcome ? snakes.question : snakes.rolls}
      values={(specs.steps as OneChoice<number>).values}
      value={steps}
      onChoose={(rolls) => choose({ steps: rolls })}
    />
  );
};

export const Board: BoardOf<"snakes"> = (bet) => {
  const {
    outcome: { dice, totals },
    options: { difficulty },
    settlement,
  } = bet;
  const snakes = useWords(snakesWords).board;
  const format = useGameFormat();
  const prizeOf = (total: number, roll: number): string => {
    const prize = tilePrize(difficulty, total, roll);
    return prize.multiplier > 0 ? starred(format.multiplier(prize.multiplier), prize) : snakes.snake;
  };
  const made = settlement?.held.length ?? totals.length;
  const label = totals.map(
    (total, roll) => `${snakes.roll(roll + 1)}: ${at(dice, roll).join(" + ")}, ${prizeOf(total, roll)}`,
  );
  return (
    <>
      <Figure label={label.join(". ")} viewBox="0 0 340 340" className="max-w-md">
        {RING.map(([column, row], tile) => {
          const total = tile + 1;
          const snake = tile > 0 && snakesTile(difficulty, total, 0) === 0;
          const rolls = [...totals.keys()].filter((roll) => roll < made && totals[roll] === total);
          return (
            <g key={tile} transform={`translate(${Number(column) * 86} ${Number(row) * 86})`}>
              <rect width="82" height="82" rx="10" className={snake ? "fill-bad-soft" : "fill-sunken"} />
              <text x="13" y="13" fontSize="11" className="fill-muted">
                {tile > 0 && total}
              </text>
              {snake ? (
                <g transform="translate(17 12)">
                  <GlyphShape name="snake" hue="green" />
                </g>
              ) : (
                <text x="41" y="41" fontSize="17" className="fill-ink">
                  {tile === 0 ? snakes.start : prizeOf(total, 0)}
                </text>
              )}
              {rolls.map((roll, place) => (
                <RollBadge key={roll} roll={roll} x={41 + 16 * (place - (rolls.length - 1) / 2)} y={69} />
              ))}
            </g>
          );
        })}
        {dice.map(([first, second], roll) => (
          <g key={roll} opacity={roll < made ? 1 : 0.35} transform={`translate(92 ${106 + 32 * roll})`}>
            <RollBadge roll={roll} x={8} y={0} />
            <Die face={first} x={22} />
            <Die face={second} x={50} />
            <text x="118" fontSize="13" className="fill-ink">
              {prizeOf(first + second, roll)}
            </text>
          </g>
        ))}
      </Figure>
      <Picker {...bet} />
      <StarNote payouts={SNAKES_TOTALS.map((total) => tilePrize(difficulty, total, 0))} />
      <p className="note">{snakes.help}</p>
    </>
  );
};
