import { repeatEarlyInput } from "./early-input.ts";

/** For whatever is first drawn by the script: from now on, the page shows its own link's answer. */
export function finishOpening(): void {
  // Outside React's own work, so that the page is drawn again between one field and the next.
  queueMicrotask(() => {
    repeatEarlyInput();
    // index.html sets it.
    document.documentElement.removeAttribute("data-opening");
  });
}
