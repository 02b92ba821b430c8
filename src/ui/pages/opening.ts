import { repeatEarlyInput } from "./early-input.ts";

/** Does what the player asked for while only the script in index.html was there to note it. */
function takeOver(): void {
  const { dataset } = document.documentElement;
  const { early, switching } = dataset;
  dataset.live = "";
  for (const note of ["opening", "early", "switching"]) delete dataset[note];
  repeatEarlyInput();
  if (early === "submit") document.querySelector("form")?.requestSubmit();
  if (switching) document.querySelector<HTMLElement>(`a[hreflang=${switching}]`)?.click();
}

/** For whatever is first drawn by the script: from now on, the page shows its own link's answer. */
export function finishOpening(): void {
  // Outside React's own work, so that the page is drawn again between one field and the next.
  queueMicrotask(takeOver);
}
