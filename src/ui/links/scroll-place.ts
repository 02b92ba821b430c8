/**
 * Going back to where a page was left. The browser tries too, but gives up if the page is not yet tall enough,
 * and ours grow as their code and their answers arrive.
 */

let returning: AbortController | undefined;

/** Meanwhile nothing else scrolls the page by itself. */
export const isReturning = (): boolean => returning !== undefined;

export function stopReturning(): void {
  returning?.abort();
  returning = undefined;
}

/** Holds the page as near to `top` as it can be, until the player or another script takes over. */
export function returnTo(top: number): void {
  stopReturning();
  returning = new AbortController();
  const { signal } = returning;
  const html = document.documentElement;
  let reached = scrollY;

  const sizes = new ResizeObserver(() => {
    scrollTo(0, top);
    reached = scrollY;
  });
  sizes.observe(document.body);
  // The browser would follow the footer down as the page grows, which would look like the player's own scroll.
  html.style.overflowAnchor = "none";
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    html.style.overflowAnchor = "";
  });

  function noticeScroll(): void {
    const nearest = Math.min(top, html.scrollHeight - innerHeight);
    if ([reached, nearest].every((ours) => Math.abs(scrollY - ours) > 2)) stopReturning();
  }
  addEventListener("scroll", noticeScroll, { signal });
  for (const act of ["pointerdown", "wheel", "keydown", "input", "paste", "drop"])
    addEventListener(act, stopReturning, { signal, capture: true, passive: true });
}
