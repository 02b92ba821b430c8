/** The player's own rules, in the link. Those that something replaces are set aside in `keptRules`, one set to a line. */
import type { Params } from "../../input/route.ts";
import { editParams, useRoute } from "../../ui/links/route-store.ts";

function setsIn({ rules = "", keptRules = "" }: Params): { current: string; kept: string[] } {
  return { current: rules.trim().replaceAll("\n", " "), kept: keptRules.split("\n") };
}

const linesOf = (sets: readonly string[]): string | undefined =>
  [...new Set(sets.filter(Boolean))].join("\n") || undefined;

/** Editing a system's rules makes them the player's own. */
export function setRules(rules: readonly unknown[]): void {
  editParams({ system: undefined, rules: rules.length > 0 ? JSON.stringify(rules) : undefined });
}

export function setRulesAside(): void {
  const { current, kept } = setsIn(useRoute.getState().params);
  editParams({ rules: undefined, keptRules: linesOf([current, ...kept]) });
}

/** The present rules go last, so that doing this again and again comes to every set. */
export function takeRulesBack(): void {
  const { current, kept } = setsIn(useRoute.getState().params);
  const [rules, ...others] = kept;
  editParams({ system: undefined, rules, keptRules: linesOf([...others, current]) });
}
