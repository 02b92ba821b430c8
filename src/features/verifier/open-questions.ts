import { checkCommitment } from "../../engine/fairness/commitment.ts";
import type { AnyGame } from "../../engine/games/registry.ts";
import { GAME_NAMES, isGameId } from "../../i18n/games/game-names.ts";
import {
  answering,
  askKey,
  BET_FIELDS,
  NONE_OF_THESE,
  offersIn,
  proposalOf,
  settingsOf,
} from "../../input/questions.ts";
import { linkTo, type Params, pickParams, type Route } from "../../input/route.ts";

export interface Question {
  readonly field: string;
  readonly offers: readonly string[];
  /** The only likely value, which needs just a yes. */
  readonly proposal: string | undefined;
  /** An option has a list of all its values, and a default. */
  readonly values?: readonly string[];
  readonly preset?: string;
}

const ROUND_FIELDS = ["hash", "salt"];

/** What must be answered before there is a result. A game's options wait until the game is at least proposed. */
export function openQuestions(params: Params, game: AnyGame): Question[] {
  const seeds = params.server ? [params.server] : (offersIn(params, "server")?.filter(Boolean) ?? []);
  const questions = BET_FIELDS.flatMap((field): Question[] => {
    const offers = offersIn(params, field)?.filter(
      (offer) => field !== "commitment" || offer !== params.server,
    );
    const isOfGame =
      field === "game" || field === "code" || ROUND_FIELDS.includes(field) === Boolean(game.round);
    if (!offers || !isOfGame) return [];
    const known = offers.filter((offer) => (field === "game" ? isGameId(offer) : offer !== NONE_OF_THESE));
    // A hash that does not fit would accuse the casino, so it is never confirmed along with the rest.
    const accuses =
      field === "commitment" && seeds.some((seed) => checkCommitment(seed, known[0]).verdict === "mismatch");
    const isProposed = known.length === 1 && !accuses;
    return [{ field, offers: known, proposal: isProposed ? proposalOf(offers) : undefined }];
  });
  const code = questions.find(({ field }) => field === "code");
  if (code) return [{ ...code, proposal: undefined }];
  if (questions.some(({ field, proposal }) => field === "game" && proposal !== game.id)) return questions;

  const settings = settingsOf(game).flatMap(([field, spec]): Question[] => {
    const values = spec.values.map(String);
    const offers = offersIn(params, field)?.filter((offer) => values.includes(offer));
    const isOpen = offers !== undefined || (params.confirm !== undefined && params[field] === undefined);
    return isOpen
      ? [{ field, values, preset: String(spec.default), offers: offers ?? [], proposal: proposalOf(offers) }]
      : [];
  });
  return [...questions, ...settings];
}

/** What stays when the player changes game: one seed pair serves them all. */
const CARRIED = [
  ...BET_FIELDS.filter((field) => field !== "salt").flatMap((field) => [field, askKey(field)]),
  "lang",
  "example",
  "confirm",
];

/** The same bet in another game. While the game is still a question, all that the paste offered goes with it. */
export function routeToGame(next: string, { game = "dice", params }: Route): Route {
  const isAsked = offersIn(params, "game") !== undefined;
  const kept = {
    ...(isAsked || next === game ? params : pickParams(params, CARRIED)),
    ...answering("game", undefined),
  };
  // A lone code that was taken for a seed or its hash may be a round's.
  const lone = params[askKey("code")] ?? (params.client ? undefined : params.server || params.commitment);
  const isRound = isGameId(next) && GAME_NAMES[next].group === "rounds";
  if (!isRound || params.hash || !lone) return linkTo("verificar", next, kept);
  return linkTo("verificar", next, { ...pickParams(params, ["lang"]), hash: lone });
}
