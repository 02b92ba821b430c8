/** What a seller of predictions showed: so many hits in so many tries, at a play whose chance the game fixes. */
import { hitRateOf } from "../engine/chance/prize-shape.ts";
import { getGame } from "../engine/games/registry.ts";
import { TARGET } from "../engine/games/targets/target.ts";
import { range } from "../engine/lists.ts";
import { checkNumber } from "../engine/model/check-choices.ts";
import { choicesOf, prizesOf } from "../engine/settle.ts";
import type { Form } from "./form.ts";
import { readOption } from "./read-choice.ts";
import { readFigure, readWhole } from "./read-number.ts";

export const PREDICTED_GAMES = ["mines", "crash", "limbo"] as const;
export type PredictedGame = (typeof PREDICTED_GAMES)[number];
const MOST_TRIES = 10_000;

export interface Demonstration {
  /** Of a hit, for someone who only guesses. */
  readonly chance: number;
  readonly tries: number;
  readonly hits: number;
}

function readCount(form: Form, name: string, least: number, most: number): number | undefined {
  return form.read(name, (field, text) => checkNumber(field, readWhole(field, text), least, most));
}

function readChance(form: Form, game: PredictedGame): number | undefined {
  if (game !== "mines") {
    const target = form.read("target", (field, text) => readFigure(field, text, TARGET));
    return target === undefined ? undefined : hitRateOf(prizesOf(game, { target }) ?? []);
  }
  const options = form.readOptions(getGame(game)) as { mines?: number };
  const { mines } = options;
  if (mines === undefined) return undefined;
  const tiles = readCount(form, "tiles", 1, choicesOf(game, { mines }).picks.items.length - mines);
  return tiles === undefined
    ? undefined
    : hitRateOf(prizesOf(game, { mines, picks: range(0, tiles - 1) }) ?? []);
}

export const readPredictedGame = (form: Form): PredictedGame | undefined =>
  form.read("game", (field, text) => readOption(field, { values: PREDICTED_GAMES }, text));

export function readDemonstration(form: Form, game: PredictedGame): Demonstration | undefined {
  const chance = readChance(form, game);
  const tries = readCount(form, "tries", 1, MOST_TRIES);
  const hits = readCount(form, "hits", 0, tries ?? MOST_TRIES);
  return chance === undefined || tries === undefined || hits === undefined
    ? undefined
    : { chance, tries, hits };
}
