import { build, type Plugin, type Rolldown } from "vite";

const ROOT = '<div id="root"></div>';

/** Inlines the script that gives a prerendered page the reader's marks. A file of its own would delay the first paint. */
export function earlyMarks(): Plugin {
  return {
    name: "cotejo:early-marks",
    async transformIndexHtml(html) {
      const [{ output }] = (await build({
        configFile: false,
        logLevel: "warn",
        build: {
          write: false,
          lib: { entry: "src/app/prerender/before-paint.ts", formats: ["iife"], name: "marks" },
        },
      })) as [Rolldown.RolldownOutput];
      return html.replace(ROOT, () => `${ROOT}<script>${output[0].code}</script>`);
    },
  };
}
