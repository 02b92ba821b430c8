import { findGame, getGame } from "../../engine/games/registry.ts";
import { openQuestions } from "../../features/verifier/open-questions.ts";
import { joinPaste } from "./join-paste.ts";
import { readPaste } from "./read-paste.ts";

/** The link after a paste, or why there is none. */
export function paste(text, now) {
  const pasted = readPaste(text, { game: now.game, ownHost: "example.org" });
  return pasted.fields ? joinPaste(pasted, now).route : (pasted.route ?? pasted);
}

export const questionsOf = ({ game = "dice", params }) =>
  openQuestions(params, findGame(game) ?? getGame("dice"));

/** The values that the page uses without asking. */
export function settledIn({ params }) {
  const isSettled = ([name, value]) =>
    value !== undefined && !/^(ask-|confirm)/.test(name) && params[`ask-${name}`] === undefined;
  return Object.fromEntries(Object.entries(params).filter(isSettled));
}

/** The fields of `truth` that the page would get wrong with no question. `null` is one that must be asked for. */
export function wrongIn(route, truth) {
  const asked = questionsOf(route).map(({ field }) => field);
  const used = { ...settledIn(route), game: route.game };
  return Object.keys(truth).filter((name) => {
    if (asked.includes(name)) return false;
    // With no seed or nonce there is no result, and an option waits for its game.
    if (used[name] === undefined)
      return (
        !["server", "commitment", "client", "nonce"].includes(name) &&
        !asked.includes("game") &&
        !asked.includes("code")
      );
    return used[name] !== truth[name];
  });
}
