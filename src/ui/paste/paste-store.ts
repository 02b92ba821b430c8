import { create } from "zustand";
import type { Pasted } from "../../input/paste/pasted.ts";
import type { Params } from "../../input/route.ts";
import { openRoute, useRoute } from "../links/route-store.ts";
import { fetchedWhenIdle } from "../pages/deferred.tsx";
import { onForgetting } from "../pages/other-tabs.ts";

const reader = fetchedWhenIdle(() => import("../../input/paste/read-paste.ts"));

/** What the last paste gave. It stands until another link is followed. */
export const useUnderstood = create<
  { game: string | undefined; fields: Params; into: string | undefined } | undefined
>(() => undefined);

onForgetting(() => useUnderstood.setState(undefined, true));

/** Fills the form from `text`, or says why it cannot. `from` is the field that it was pasted into by mistake. */
export async function paste(
  text: string,
  from?: string,
): Promise<Extract<Pasted, { refusal: unknown }> | undefined> {
  const { readPaste, routeWith } = await reader();
  const route = useRoute.getState();
  const now = from ? { ...route, params: { ...route.params, [from]: undefined } } : route;
  const pasted = readPaste(text, now);
  if ("refusal" in pasted) return pasted;
  openRoute("route" in pasted ? pasted.route : routeWith(pasted, now));
  useUnderstood.setState("route" in pasted ? undefined : { ...pasted, into: useRoute.getState().game }, true);
  return undefined;
}
