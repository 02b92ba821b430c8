/** Links as text. Workers write them too, so nothing here touches the page. */
import type { Seeds } from "../engine/fairness/blocks.ts";
import { writeChoice } from "../i18n/read-choice.ts";

export type PageId =
  "verificar" | "historial" | "auditoria" | "estimador-rtp" | "cerraduras" | "como-funciona";
export type Params = Readonly<Partial<Record<string, string>>>;

export interface Route {
  readonly page: string;
  readonly game: string | undefined;
  readonly params: Params;
}

export function parseRoute(fragment: string): Route {
  const [, path = "", query] = /^#?\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const [page, game] = path.split("/");
  return {
    page: page || "verificar",
    game: game || undefined,
    params: Object.fromEntries(new URLSearchParams(query)),
  };
}

export function fragmentOf({ page, game, params }: Route): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const query = new URLSearchParams(given).toString();
  return `#/${page}${game ? `/${game}` : ""}${query ? `?${query}` : ""}`;
}

export function linkTo(page: PageId, game?: string, params: Params = {}): string {
  return fragmentOf({ page, game, params });
}

/** Opens one bet in the verifier. `settings` are its options, its commitment and the player's choices. */
export function linkToBet(game: string, seeds: Partial<Seeds>, settings: object): string {
  const values = { server: seeds.serverSeed, client: seeds.clientSeed, nonce: seeds.nonce, ...settings };
  return linkTo(
    "verificar",
    game,
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, writeChoice(value)])),
  );
}

export function pickParams(params: Params, names: readonly string[]): Params {
  return Object.fromEntries(names.map((name) => [name, params[name]]));
}
