/** What the site's open tabs tell each other: that the kept audit has changed, or that everything is to be forgotten. */
type News = "changed" | "forget";

let channel: BroadcastChannel | undefined;
const forgetters: (() => void)[] = [];

function tabs(): BroadcastChannel {
  channel ??= new BroadcastChannel("cotejo.audit");
  return channel;
}

export function tellOtherTabs(news: News): void {
  tabs().postMessage(news);
}

export function hearOtherTabs(news: News, listener: () => void): void {
  tabs().addEventListener("message", ({ data }) => data === news && listener());
}

/** Whatever holds a player's bets or seeds lets them go in `forget`. */
export function onForgetting(forget: () => void): void {
  forgetters.push(forget);
}

export function forgetInThisTab(): void {
  for (const forget of forgetters) forget();
}
