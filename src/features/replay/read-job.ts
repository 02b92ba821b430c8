import type { AnyGame } from "../../engine/games/registry.ts";
import { checkRange, type Filter, type ReplayJob } from "../../engine/replay/job.ts";
import { readFigure } from "../../i18n/read-number.ts";
import { readNonce, readSeedPair } from "../../ui/bet/read-seeds.ts";
import type { Form } from "../../ui/links/form.ts";
import { readSeenItems } from "./read-seen.ts";

export const FIRST_NONCE = "0";

function readFilter(form: Form, game: AnyGame, options: object): Filter {
  const { recognisable } = game;
  if (recognisable) {
    return {
      seen: form.readOptional("seen", (field, text) =>
        readSeenItems(field, text, recognisable, recognisable.length(options)),
      ),
    };
  }
  if (!game.headline) return {};
  const figure = (field: string, text: string): number =>
    readFigure(field, text, { min: 0, max: 1e9, decimals: 4 });
  return { min: form.readOptional("min", figure), seen: form.readOptional("seen", figure) };
}

export function readJob(form: Form, game: AnyGame): ReplayJob | undefined {
  const pair = readSeedPair(form);
  const from = form.read("from", readNonce, FIRST_NONCE);
  const range = form.read("to", (field, text) => {
    const to = readNonce(field, text);
    return from === undefined ? undefined : checkRange({ from, to });
  });
  const options = form.readOptions(game);
  const filter = readFilter(form, game, options);
  return pair && range && form.complete
    ? { game: game.id, options, ...pair, ...range, ...filter }
    : undefined;
}
