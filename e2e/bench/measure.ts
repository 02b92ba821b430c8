import { readFileSync } from "node:fs";
import { build } from "vite";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One line of the table. A missed target is reported, not failed: timings belong to the machine. */
export function report(name, value, unit, { atLeast, atMost }, detail = "") {
  const met = atLeast === undefined ? value <= atMost : value >= atLeast;
  const target = atLeast === undefined ? `≤ ${atMost}` : `≥ ${atLeast}`;
  console.log(
    `| ${name} | ${value.toFixed(2)} ${unit} | ${target} ${unit} | ${met ? "met" : "MISSED"} | ${detail} |`,
  );
}

/** Loads harness.ts into `page`, and returns a way to call it. */
export async function openHarness(page) {
  const bundle = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry: "e2e/bench/harness.ts", formats: ["iife"], name: "bench" } },
  });
  await page.route("**/bench", (route) =>
    route.fulfill({ contentType: "text/html", body: "<input type=file multiple>" }),
  );
  await page.goto("bench");
  await page.addScriptTag({ content: bundle[0].output[0].code });
  return (name, input) => page.evaluate(([method, given]) => harness[method](given), [name, input]);
}

/** The most memory that any page's process has held, workers included, in MB. Reads Linux's /proc. */
export async function peakMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]) / 1024);
  return Math.max(...peaks);
}
