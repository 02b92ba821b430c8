/** The link is the state. It lives in the fragment, which browsers send to no server. */
import { create } from "zustand";
import type { Params, Route } from "./fragment.ts";
import { fragmentOf, parseRoute } from "./fragment.ts";

/** What goes before a fragment in a link for someone else. The offline copy's own path is nobody's business. */
export function siteAddress(): string {
  return location.protocol === "file:" ? "cotejo.html" : location.origin + location.pathname;
}

export const useRoute = create<Route>(() => parseRoute(""));

export function followAddress(): void {
  const read = (): void => useRoute.setState(parseRoute(location.hash), true);
  addEventListener("hashchange", read);
  read();
}

/** Changes the current link in place, so that typing does not fill the history. `undefined` removes. */
export function editParams(changes: Params): void {
  useRoute.setState(({ params }) => ({ params: { ...params, ...changes } }));
  history.replaceState(null, "", fragmentOf(useRoute.getState()));
}
