/**
 * The API's bet object and bots' logs, rewritten in the archive's layout. Their fields are known from the queries
 * of public programs (antebot, fastbet, stake-bet-lookup); a query picks its own, so any may be missing.
 */

import { describe } from "../../../errors.ts";
import { DECODERS_BY_STATE, DECODERS_BY_TYPE } from "../records/decoders.ts";
import type { Json } from "./find-records.ts";
import { isJson } from "./find-records.ts";

const TYPES: Partial<Record<string, string>> = {
  MultiplayerCrashBet: "crash",
  MultiplayerSlideBet: "slide",
  ThirdPartyBet: "thirdparty",
  SoftswissBet: "softswiss",
  EvolutionBet: "evolution",
  SportBet: "sportsbook",
};

const plain = (name: string): string => name.replace(/[\s_-]/g, "").toLowerCase();

/** By the API's name for a game, by ours, and by Antebot's. */
const STATE_KEYS: ReadonlyMap<string, string> = new Map([
  ...Array.from(DECODERS_BY_STATE, ([key, { game }]) => [plain(game.id), key] as const),
  ...Array.from(DECODERS_BY_STATE.keys(), (key) => [plain(key.slice("state".length)), key] as const),
  ["tower", "stateDragonTower"],
  ["crossover", "stateChicken"],
]);

/** A value that is given bare, or as the field `key` of an object. */
function inner(value: unknown, key: string): unknown {
  return isJson(value) ? value[key] : value;
}

function timeOf(value: unknown): unknown {
  return typeof value === "string" ? Date.parse(value) : value;
}

function typeOf({ __typename, game }: Json): string | undefined {
  if (typeof __typename === "string" && Object.hasOwn(TYPES, __typename)) return TYPES[__typename];
  if (typeof game !== "string") return undefined;
  return DECODERS_BY_TYPE.has(plain(game)) ? plain(game) : "casino";
}

/** Undefined if `bet` is no such object. */
export function fromApi(bet: Json, iid: unknown): Json | undefined {
  const type = typeOf(bet) ?? (isJson(bet.state) && "amount" in bet ? "casino" : undefined);
  if (!type || !("amount" in bet || "state" in bet || "payoutMultiplier" in bet)) return undefined;
  const name = typeof bet.game === "string" ? bet.game : "";
  const serverSeed = inner(bet.serverSeed, "seed");
  const serverSeedHash =
    bet.serverSeedHash ??
    bet.serverSeedHashed ??
    (isJson(bet.serverSeed) ? bet.serverSeed.seedHash : undefined);
  const clientSeed = inner(bet.clientSeed, "seed");
  const seeds = [serverSeedHash ?? serverSeed, clientSeed, bet.nonce];
  const id =
    bet.id ?? bet.iid ?? iid ?? (seeds.includes(undefined) ? undefined : seeds.map(describe).join(":"));
  const round = isJson(bet.game) ? bet.game : {};
  return {
    ...bet,
    ...{ type, serverSeed, serverSeedHash, clientSeed, copied: true },
    id: typeof id === "number" ? String(id) : id,
    iid: bet.iid ?? iid,
    gameName: name || round.name,
    createdAt: timeOf(bet.createdAt ?? bet.updatedAt ?? bet.dateTime),
    roundHash: inner(round.hash, "hash"),
    seed: inner(round.seed, "seed"),
    state: null,
    [STATE_KEYS.get(plain(name)) ?? `state${name.charAt(0).toUpperCase()}${name.slice(1)}`]: bet.state ?? {},
  };
}
