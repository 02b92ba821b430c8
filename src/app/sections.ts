/** Each section's last link, which its tab leads back to, so that a visit to another loses nothing. */

import { create } from "zustand";
import type { Route } from "../input/route.ts";
import { useRoute } from "../ui/links/route-store.ts";
import { onForgetting } from "../ui/pages/other-tabs.ts";

export const useSections = create<Partial<Record<string, Route>>>(() => ({}));

export function rememberSections(): void {
  useRoute.subscribe((route) => useSections.setState({ [route.page]: route }));
  onForgetting(() => useSections.setState({}, true));
}
