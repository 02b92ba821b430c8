/** Which page is meant, for which game and with which parameters. Workers make routes too, so nothing here touches the page. */
import type { Seeds } from "../engine/fairness/blocks.ts";
import { writeChoice } from "./write-choice.ts";

/** In the order of the navigation. Each is part of an address, so it stays whatever the page is called. */
export const PAGE_IDS = [
  "verificar",
  "auditoria",
  "simulador",
  "estimador-rtp",
  "volatilidad",
  "bono",
  "predictores",
  "historial",
  "cerraduras",
  "como-funciona",
] as const;
export type PageId = (typeof PAGE_IDS)[number];
export type Params = Readonly<Partial<Record<string, string>>>;

export interface Route {
  readonly page: string;
  readonly game: string | undefined;
  readonly params: Params;
}

export function linkTo(page: PageId, game?: string, params: Params = {}): Route {
  return { page, game, params };
}

/** Opens one bet in the verifier. `settings` are its options, its commitment and the player's choices. */
export function linkToBet(game: string, seeds: Partial<Seeds>, settings: object): Route {
  return linkTo(
    "verificar",
    game,
    paramsOf({ server: seeds.serverSeed, client: seeds.clientSeed, nonce: seeds.nonce, ...settings }),
  );
}

/** Options, choices and other values, as a link holds them. */
export function paramsOf(values: object): Params {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, writeChoice(value)]));
}

export function pickParams(params: Params, names: readonly string[]): Params {
  return Object.fromEntries(names.map((name) => [name, params[name]]));
}

/** The same route for another language's address: a `lang` that it has is changed, and none is added. */
export function inLanguage(route: Route, language: string): Route {
  return { ...route, params: { ...route.params, lang: route.params.lang && language } };
}
