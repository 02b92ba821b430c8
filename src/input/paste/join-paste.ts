/** A paste and what the form holds. An earlier value stays only if it is provably of the same bet; else it is offered, or goes. */
import { findGame } from "../../engine/games/registry.ts";
import {
  asking,
  askKey,
  BET_FIELDS,
  NONE_OF_THESE,
  offersIn,
  proposalsOf,
  settingsOf,
} from "../questions.ts";
import { type Params, pickParams, type Route } from "../route.ts";
import type { PastedBet } from "./pasted.ts";
import { provenPairs, tidyCode } from "./read-codes.ts";

export interface Joined {
  readonly route: Route;
  /** Whether a hash that was waiting for its seed has gone, since the paste was of another bet. */
  readonly droppedHash: boolean;
  /** Whether the game is the page's own, which the paste did not name. */
  readonly assumedGame: boolean;
}

type Relation = "same-bet" | "same-pair" | "possibly-same" | "other";

const SEED_PAIR = ["server", "commitment", "client"];

const codesOf = ({ server, commitment, code }: Params): string[] =>
  [server, commitment, code].flatMap((each) => (each ? tidyCode(each) : []));

function relationOf(pasted: Params, before: Params, isSamePair: boolean): Relation {
  const differ = (...names: string[]): boolean =>
    names.some((name) => pasted[name] && before[name] && pasted[name] !== before[name]);
  const isWaiting = !(before.server && before.commitment && before.nonce);
  if (isSamePair) {
    const agrees = !differ("game", "client", "nonce") && !pasted.record;
    return agrees && (isWaiting || pasted.nonce) ? "same-bet" : "same-pair";
  }
  if (before.hash || differ("server", "commitment")) return "other";
  if (codesOf(before).length === 0 || !(pasted.hash || codesOf(pasted).length > 0)) return "possibly-same";
  // A seed and a hash that do not fit are evidence only if they were given as one bet's. Players keep a client seed for years.
  const isAlone = !pasted.client && !pasted.nonce && !pasted.hash;
  const isSameNonce = pasted.nonce && pasted.nonce === before.nonce && !differ("client");
  return !(before.server && before.commitment) && (isAlone || isSameNonce) ? "possibly-same" : "other";
}

export function joinPaste({ fields: stated, offers: offered = {}, hasChat }: PastedBet, now: Route): Joined {
  const hasEarlierBet = [...BET_FIELDS, "record"].some((name) => now.params[name]);
  const before: Params = {
    ...(!now.params.example && now.params),
    game: hasEarlierBet ? now.game : undefined,
  };
  const given = Object.fromEntries(Object.entries(stated).filter(([, value]) => value !== undefined));
  const pasted: Params = { ...proposalsOf(offered), ...given };

  const [newCodes, oldCodes] = [codesOf(pasted), codesOf(before)];
  const pair = provenPairs([...newCodes, ...oldCodes]).find(({ server, commitment }) =>
    [newCodes, oldCodes].every((codes) => codes.includes(server) || codes.includes(commitment)),
  );
  const isSamePair = pair !== undefined || (!pasted.code && newCodes.some((code) => oldCodes.includes(code)));
  const relation = relationOf(pasted, before, isSamePair);

  const fitsPage = Boolean(findGame(now.game ?? "dice")?.round) === Boolean(pasted.hash ?? offered.hash);
  const id = pasted.game ?? (fitsPage ? now.game : undefined) ?? "dice";
  const game = findGame(id);
  const settings = game ? settingsOf(game).map(([name]) => name) : [];
  const carried = [
    ...(fitsPage && (relation !== "other" || !offered.game) ? ["game"] : []),
    ...(relation === "other" ? [] : [...BET_FIELDS.slice(1), ...(id === now.game ? settings : [])]),
  ];

  const fields: Record<string, string | undefined> = { ...given, ...pair };
  const offers: Record<string, readonly string[]> = {};
  for (const name of new Set([...Object.keys(offered), ...carried])) {
    if (fields[name] || (name === "code" && pair)) continue;
    const waiting = offersIn(before, name);
    const isProven = relation === "same-bet" || (relation === "same-pair" && SEED_PAIR.includes(name));
    const isHeld = carried.includes(name) && (isProven || !pasted[name]);
    const held = isHeld ? (waiting ?? (before[name] ? [before[name]] : [])) : [];
    const values = [...new Set([...(offered[name] ?? []), ...held])];
    if (isProven && !waiting && values.join() === before[name]) fields[name] = before[name];
    else if (values.length > 0) offers[name] = values;
  }

  // The page's game stands if the player chose it, or under a plain block on the home page, which says so.
  const isUnnamed = !fields.game && !offers.game;
  const assumedGame = isUnnamed && fitsPage && !hasEarlierBet && (now.game !== undefined || !hasChat);
  if (isUnnamed && !assumedGame) offers.game = [NONE_OF_THESE];

  const keepsPlay =
    relation === "same-bet" || (relation === "possibly-same" && !pasted.nonce && !pasted.record);
  const params = {
    ...(keepsPlay && id === now.game && before),
    ...pickParams(
      {},
      [...BET_FIELDS, ...settings].flatMap((name) => [name, askKey(name)]),
    ),
    ...asking(offers),
    ...fields,
    game: undefined,
    lang: now.params.lang,
    confirm: "1",
  };
  return {
    route: { page: now.page, game: id, params },
    droppedHash: relation === "other" && Boolean(before.commitment && !before.server && !pasted.commitment),
    assumedGame,
  };
}
