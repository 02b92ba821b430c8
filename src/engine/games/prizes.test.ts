/** Plays every game that lists its prizes many times, and holds what comes up to the list. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, InputError } from "../errors.ts";
import { streamsOf } from "../fairness/kernel/nonce-blocks.ts";
import { anyOptions } from "../fairness/stream.fixtures.ts";
import { GAMES } from "./registry.ts";

const BETS = 6000;
const total = (values) => values.reduce((a, b) => a + b, 0);

function anyChoice(spec) {
  if (spec.kind === "one") return fc.constantFrom(...spec.values);
  if (spec.kind === "figure") {
    const cents = { min: Math.round(spec.min * 100), max: Math.round(Math.min(spec.max, 100) * 100) };
    return fc.integer(cents).map((hundredths) => hundredths / 100);
  }
  if (spec.kind === "chips")
    return fc.dictionary(fc.constantFrom(...spec.names), fc.integer({ min: 1, max: 9 }), { minKeys: 1 });
  const lengths = {
    minLength: Math.max(1, spec.least),
    maxLength: Math.max(spec.least, Math.min(spec.most, 10)),
  };
  return (spec.repeats ? fc.array : fc.uniqueArray)(fc.constantFrom(...spec.items), lengths);
}

function anyPlay(game) {
  return anyOptions(game)
    .chain((options) => {
      const specs = Object.entries(game.choices(options)).map(([name, spec]) => [name, anyChoice(spec)]);
      return fc.record({ options: fc.constant(options), choices: fc.record(Object.fromEntries(specs)) });
    })
    .map((play) => ({ ...play, prizes: attempt(() => game.prizes(play.choices, play.options)) }))
    .filter(({ prizes }) => prizes && !(prizes instanceof InputError));
}

describe.each(GAMES.filter((game) => game.prizes))("$id", (game) => {
  test("pays only its listed prizes, as often as their chances say", () => {
    const streamAt = streamsOf({ serverSeed: game.id, clientSeed: "prizes" });
    fc.assert(
      fc.property(anyPlay(game), ({ options, choices, prizes }) => {
        const listed = new Set(prizes.filter(({ chance }) => chance > 0).map(({ multiplier }) => multiplier));
        const paid = Array.from({ length: BETS }, (_, nonce) => {
          const short = options.rounds ? { rounds: choices.guesses.length } : options;
          return game.settle(game.draw(streamAt(nonce), short), choices, options).multiplier;
        });
        expect(paid.filter((multiplier) => !listed.has(multiplier))).toEqual([]);
        // The Dvoretzky-Kiefer-Wolfowitz bound: fair play strays further once in a million samples.
        const bound = Math.sqrt(Math.log(2e6) / (2 * BETS));
        for (const edge of [...new Set(paid)].slice(0, 40)) {
          const due = total(
            prizes.filter(({ multiplier }) => multiplier <= edge).map(({ chance }) => chance),
          );
          expect(Math.abs(paid.filter((multiplier) => multiplier <= edge).length / BETS - due)).toBeLessThan(
            bound,
          );
        }
      }),
      {
        numRuns: Object.keys({ ...game.options, ...game.choices({ difficulty: "easy" }) }).length > 0 ? 4 : 1,
        endOnFailure: true,
      },
    );
  });

  test("has chances that add up to 1, and a return within the game's RTP", () => {
    fc.assert(
      fc.property(anyPlay(game), ({ options, prizes }) => {
        const { low, high } = game.rtp(options);
        const longRun = game.longRunPrizes?.(options) ?? prizes;
        const rtp = total(longRun.map(({ multiplier, chance }) => multiplier * chance));
        expect(total(prizes.map(({ chance }) => chance))).toBeCloseTo(1, 9);
        // Naming more tiles than are safe cannot win.
        if (prizes.length > 1) expect(Math.min(rtp - low, high - rtp)).toBeGreaterThan(-1e-5);
      }),
      { numRuns: 20 },
    );
  });
});
