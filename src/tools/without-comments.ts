import type { Plugin } from "vite";

/** Vite leaves the comments and indentation of `index.html`, which every page would carry. */
export function withoutComments(): Plugin {
  return {
    name: "cotejo:without-comments",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace(/^ *(?:<!--.*-->\n|\/\/ .*\n)?/gm, ""),
    },
  };
}
