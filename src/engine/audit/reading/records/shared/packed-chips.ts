/**
 * A bet's chips in as little memory as they can take: an object of twenty chips is larger than all the rest of its
 * bet. They are text of one byte a character, which has less overhead than any array: the count of distinct amounts,
 * eight bytes for each amount, and for each chip the places of its name and of its amount.
 */
import { at } from "../../../../lists.ts";
import type { Chips } from "../../../../model/choices.ts";

const figure = new Float64Array(1);
const figureBytes = new Uint8Array(figure.buffer);

export function packChips(chips: ReadonlyMap<string, number>, names: readonly string[]): string {
  const amounts = [...new Set(chips.values())];
  const bytes = [amounts.length];
  for (const amount of amounts) {
    figure[0] = amount;
    for (const byte of figureBytes) bytes.push(byte);
  }
  for (const [name, amount] of chips) bytes.push(names.indexOf(name), amounts.indexOf(amount));
  return String.fromCharCode(...bytes);
}

export function unpackChips(packed: string, names: readonly string[]): Chips {
  const chips: Record<string, number> = {};
  for (let place = 1 + 8 * packed.charCodeAt(0); place < packed.length; place += 2) {
    const start = 1 + 8 * packed.charCodeAt(place + 1);
    for (let byte = 0; byte < 8; byte++) figureBytes[byte] = packed.charCodeAt(start + byte);
    chips[at(names, packed.charCodeAt(place))] = at(figure, 0);
  }
  return chips;
}
