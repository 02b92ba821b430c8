import { create } from "zustand";

/**
 * What goes before a page's address, or undefined where there are no folders: in the offline copy and in
 * `npm run dev`. Prerendered links are relative, so that the site works from any folder. Once the script
 * moves between pages those would point to the wrong folder, so from then on it is absolute.
 */
export const useSiteRoot = create<{ root: string | undefined }>(() => ({ root: undefined }));

/** What goes before a `#/…` link for someone else. It leaves out the offline copy's path on the disk. */
export function siteAddress(): string {
  if (location.protocol === "file:") return "cotejo.html";
  return useSiteRoot.getState().root ?? location.origin + location.pathname;
}
