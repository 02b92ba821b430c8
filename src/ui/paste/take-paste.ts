import { inert } from "../../engine/inert.ts";
import { type Bilingual, bilingual, type Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { pasteWords } from "../../i18n/messages/paste-words.ts";
import { joinPaste } from "../../input/paste/join-paste.ts";
import { MAX_PASTE, type OtherCasino, type Pasted } from "../../input/paste/pasted.ts";
import { readPaste } from "../../input/paste/read-paste.ts";
import { BET_FIELDS, offersIn } from "../../input/questions.ts";
import { linkTo, pickParams, type Route } from "../../input/route.ts";
import { openRoute, useRoute } from "../links/route-store.ts";
import { useLastPaste } from "./paste-store.ts";

const LONGEST_NAME = 80;

export interface PasteOptions {
  /** The field that it was pasted into by mistake. */
  readonly from?: string | undefined;
  readonly isStakes?: boolean;
}

export type NotTaken = { readonly refusal: Bilingual<string> } | OtherCasino;

function inWords({ refusal, name }: Extract<Pasted, { refusal: unknown }>, language: Language): string {
  const detail =
    name === undefined ? FORMATS[language].number(MAX_PASTE) : inert(name).slice(0, LONGEST_NAME);
  return pasteWords[language].refusals[refusal](detail);
}

/** Only the verifier asks. Any other page keeps its own form, and takes just the seeds that are certain. */
function intoOtherPage({ params }: Route, now: Route): Route {
  const seeds = ["server", "client", "commitment"].map((name) => [
    name,
    offersIn(params, name) ? undefined : params[name],
  ]);
  return { ...now, params: { ...now.params, ...Object.fromEntries(seeds) } };
}

/** Fills the form from `text`, or says why it cannot. */
export function takePaste(text: string, { from, isStakes }: PasteOptions): NotTaken | undefined {
  const route = useRoute.getState();
  const now = from ? { ...route, params: { ...route.params, [from]: undefined } } : route;
  const pasted = readPaste(text, { game: now.game, ownHost: location.host, isStakes });
  if ("refusal" in pasted) return { refusal: bilingual(inWords(pasted, "es"), inWords(pasted, "en")) };
  useLastPaste.setState(undefined, true);
  if ("casino" in pasted) {
    // An earlier bet's result would be taken for this one's. Back brings it again.
    if (!from && BET_FIELDS.some((name) => now.params[name]))
      openRoute(linkTo("verificar", now.game, pickParams(now.params, ["lang"])), { quiet: true });
    return { ...pasted, casino: pasted.casino && inert(pasted.casino).slice(0, LONGEST_NAME) };
  }
  if ("route" in pasted) {
    openRoute(pasted.route);
    return undefined;
  }
  const { route: joined, ...notes } = joinPaste(pasted, now);
  openRoute(now.page === "verificar" ? joined : intoOtherPage(joined, now));
  const fields = pickParams(
    joined.params,
    BET_FIELDS.filter((name) => joined.params[name]),
  );
  useLastPaste.setState({ ...notes, game: joined.game, fields, rounds: pasted.rounds }, true);
  return undefined;
}
