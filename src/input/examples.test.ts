import { expect, test } from "vitest";
import { explainBet } from "../engine/draw.ts";
import { GAMES } from "../engine/games/registry.ts";
import { leavingExample, playedExampleOf } from "./examples.ts";
import { Form } from "./form.ts";
import { readBet } from "./read-bet.ts";
import { readPlay } from "./read-play.ts";

test.each(GAMES)("the example of $id ends in a bet won or lost", (game) => {
  const params = playedExampleOf(game);
  const { settlement, stake } = readPlay(
    params,
    game,
    explainBet(game, readBet(new Form(params), game).input),
  );
  expect(settlement.finished).toBe(true);
  expect(stake).toBeGreaterThan(0);
});

test.each(GAMES)("leaving the example of $id keeps only what the player has put in", (game) => {
  const params = { ...playedExampleOf(game), client: "mine", lang: "en" };
  expect({ ...params, ...leavingExample(params) }).toEqual({ client: "mine", lang: "en" });
});
