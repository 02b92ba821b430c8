/** A route as the text after `#`, and back. Some routers move it into the query string, which a reload sends to the host. */
import type { Params, Route } from "./route.ts";

export function parseParams(query: string): Params {
  return Object.fromEntries(new URLSearchParams(query));
}

export function queryOf(params: Params): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return new URLSearchParams(given).toString();
}

export function parseRoute(fragment: string): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const [page, game] = path.split("/");
  return {
    page: page || "verificar",
    game: game || undefined,
    params: parseParams(query),
  };
}

export function fragmentOf({ page, game, params }: Route): string {
  const query = queryOf(params);
  return `#/${page}${game ? `/${game}` : ""}${query ? `?${query}` : ""}`;
}
