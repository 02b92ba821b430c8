/** Each section's last link, which its tab leads back to, so that a visit to another loses nothing. */
import { create } from "zustand";
import type { Route } from "../input/fragment.ts";
import { useRoute } from "../ui/links/route.ts";

export const useSections = create<Partial<Record<string, Route>>>(() => ({}));

export function rememberSections(): void {
  useRoute.subscribe((route) => useSections.setState({ [route.page]: route }));
}
