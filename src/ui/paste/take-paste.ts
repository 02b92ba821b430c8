import { inert } from "../../engine/inert.ts";
import { type Bilingual, bilingual, type Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { refusalWords } from "../../i18n/messages/paste-refusal-words.ts";
import { joinPaste } from "../../input/paste/join-paste.ts";
import { MAX_PASTE, type Pasted } from "../../input/paste/pasted.ts";
import { readPaste } from "../../input/paste/read-paste.ts";
import { openRoute, useRoute } from "../links/route-store.ts";
import { useUnderstood } from "./paste-store.ts";

const LONGEST_NAME = 80;

function inWords({ refusal, name }: Extract<Pasted, { refusal: unknown }>, language: Language): string {
  const detail =
    name === undefined ? FORMATS[language].number(MAX_PASTE) : inert(name).slice(0, LONGEST_NAME);
  return refusalWords[language][refusal](detail);
}

/** Fills the form from `text`, or says why it cannot. `from` is the field that it was pasted into by mistake. */
export function takePaste(text: string, from?: string): Bilingual<string> | undefined {
  const route = useRoute.getState();
  const now = from ? { ...route, params: { ...route.params, [from]: undefined } } : route;
  const pasted = readPaste(text, now, location.host);
  if ("refusal" in pasted) return bilingual(inWords(pasted, "es"), inWords(pasted, "en"));
  if ("route" in pasted) {
    openRoute(pasted.route);
    useUnderstood.setState(undefined, true);
  } else {
    const { route: joined, dropped } = joinPaste(pasted, now);
    openRoute(joined);
    useUnderstood.setState({ ...pasted, into: joined.game, dropped }, true);
  }
  return undefined;
}
