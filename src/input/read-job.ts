import type { AnyGame } from "../engine/games/registry.ts";
import { checkRepeatable, HEADLINE } from "../engine/replay/check-job.ts";
import { checkRange, type Filter, type ReplayJob } from "../engine/replay/job.ts";
import { Form } from "./form.ts";
import type { RepeatedPlay } from "./read-choices.ts";
import { readChoices } from "./read-choices.ts";
import { readFigure } from "./read-number.ts";
import { readNonce, readSeedPair } from "./read-seeds.ts";
import { readSeenItems } from "./read-seen.ts";
import type { Params } from "./route.ts";

export const FIRST_NONCE = "0";

function readFilter(form: Form, game: AnyGame, options: object): Filter {
  const { recognisable } = game;
  if (recognisable) {
    return {
      seen: form.readOptional("seen", (field, text) =>
        readSeenItems(field, text, recognisable, recognisable.length(options), game.id),
      ),
    };
  }
  if (!game.headline) return {};
  const figure = (field: string, text: string): number => readFigure(field, text, HEADLINE);
  return { min: form.readOptional("min", figure), seen: form.readOptional("seen", figure) };
}

/** The play has a form of its own, since the range replays with or without it. */
export function readReplayPlay(params: Params, game: AnyGame): RepeatedPlay | undefined {
  const form = new Form(params);
  const options = form.readOptions(game);
  if (!game.prizes || !form.complete) return undefined;
  const specs = game.choices(options);
  const { entered, complete } = readChoices(form, specs);
  const hasChoices = Object.keys(specs).length > 0;
  return {
    form,
    options,
    specs,
    entered,
    complete: complete && hasChoices ? form.check(() => checkRepeatable(game, complete, options)) : complete,
  };
}

export function readJob(form: Form, game: AnyGame, choices: object | undefined): ReplayJob | undefined {
  const pair = readSeedPair(form);
  const from = form.read("from", readNonce, FIRST_NONCE);
  const range = form.read("to", (field, text) => {
    const to = readNonce(field, text);
    return from === undefined ? undefined : checkRange({ from, to });
  });
  const options = form.readOptions(game);
  const filter = readFilter(form, game, options);
  return pair && range && form.complete
    ? { game: game.id, options, choices, ...pair, ...range, ...filter }
    : undefined;
}
