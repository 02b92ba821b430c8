import type { GameFormat } from "./games/game-format.ts";

function describeValue(value: unknown, format: GameFormat): string {
  if (typeof value === "number") return format.number(value, 8);
  if (Array.isArray(value)) return value.map(format.term).join(", ") || "–";
  if (typeof value !== "object" || value === null) return format.term(String(value));
  return Object.entries(value)
    .map(([name, amount]) => `${format.term(name)} (${format.number(amount, 8)})`)
    .join(", ");
}

/** A bet's options or choices in words, each under its field's name. */
export function describeSettings(settings: object | undefined, format: GameFormat): string {
  return Object.entries(settings ?? {})
    .map(([name, value]) => `${format.fields[name]}: ${describeValue(value, format)}`)
    .join(" · ");
}
