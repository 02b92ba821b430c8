/** Standard output, progress and Ctrl-C. */

import { once } from "node:events";
import { inert } from "../engine/inert.ts";
import { EXIT } from "./exit.ts";

const { stdout, stderr } = process;
const ERASE_LINE = "\r\x1b[K";
const PROGRESS_MILLISECONDS = 100;

const controller = new AbortController();
/** Aborts on the first Ctrl-C. A second one ends the program at once. */
export const interruption: AbortSignal = controller.signal;
process.once("SIGINT", () => controller.abort());

// A reader such as `head` that has had enough leaves the status as it stood.
stdout.on("error", (error: NodeJS.ErrnoException) => {
  clearProgress();
  if (error.code !== "EPIPE") complain(error.message);
  process.exit(error.code === "EPIPE" ? process.exitCode : EXIT.failed);
});

let progressShownAt: number | undefined;

export function showProgress(text: () => string): void {
  if (!stderr.isTTY || performance.now() < (progressShownAt ?? -Infinity) + PROGRESS_MILLISECONDS) return;
  progressShownAt = performance.now();
  stderr.write(ERASE_LINE + inert(text()).slice(0, (stderr.columns || 80) - 1));
}

function clearProgress(): void {
  if (progressShownAt !== undefined) stderr.write(ERASE_LINE);
  progressShownAt = undefined;
}

export async function write(text: string): Promise<void> {
  clearProgress();
  if (!stdout.write(text)) await once(stdout, "drain");
}

export function complain(cause: string): void {
  clearProgress();
  stderr.write(`cotejo: ${inert(cause)}\n`);
}
