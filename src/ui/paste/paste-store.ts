import { create } from "zustand";
import type { Pasted, PastedBet } from "../../input/paste/pasted.ts";
import { openRoute, useRoute } from "../links/route-store.ts";
import { fetchedWhenIdle } from "../pages/deferred.tsx";
import { onForgetting } from "../pages/other-tabs.ts";

const reader = fetchedWhenIdle(() => import("../../input/paste/read-paste.ts"));

/** What the last paste gave. It stands until another link is followed. */
export const useUnderstood = create<(PastedBet & { into: string | undefined; dropped: boolean }) | undefined>(
  () => undefined,
);

onForgetting(() => useUnderstood.setState(undefined, true));

/** Fills the form from `text`, or says why it cannot. `from` is the field that it was pasted into by mistake. */
export async function paste(
  text: string,
  from?: string,
): Promise<Extract<Pasted, { refusal: unknown }> | undefined> {
  const { readPaste, joinPaste } = await reader();
  const route = useRoute.getState();
  const now = from ? { ...route, params: { ...route.params, [from]: undefined } } : route;
  const pasted = readPaste(text, now, location.host);
  if ("refusal" in pasted) return pasted;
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
