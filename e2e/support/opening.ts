/** Opens a page whose scripts wait for the function returned. */
export async function openWithoutScripts(page, address, pattern = /\.js$/) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: "commit" });
  await page.evaluate(async () => {
    do await new Promise(requestAnimationFrame);
    while (document.readyState === "loading");
  });
  return release;
}

/** Sums in `window.shifts` what moves as the script takes a page over. Workers are held, since their answers come later. */
export async function countShifts(page) {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
    window.shifts = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shifts += value;
    }).observe({ type: "layout-shift", buffered: true });
  });
}

export const areHydrated = (elements) =>
  elements.every((element) => Object.keys(element).some((key) => key.startsWith("__reactFiber")));
