/**
 * A prerendered page has its language's own marks, and lists which of them belong to figures. A script in the page
 * changes those to the reader's before the first paint, so React finds the very text that it would have drawn.
 */
import type { Marks } from "../../i18n/region.ts";

/** The build draws with these, which no text holds. */
export const STAND_INS: Marks = { group: "\ue000", decimal: "\ue001" };

const MARK = /(?<=\d)[.,\ue000\ue001](?=\d)/g;

/** The markup with the `usual` marks, and the places of those among all that stand between digits. */
export function listMarks(drawn: string, usual: Marks): { markup: string; places: number[] } {
  const places: number[] = [];
  let place = 0;
  const markup = drawn.replace(MARK, (mark) => {
    place++;
    if (mark === "." || mark === ",") return mark;
    places.push(place);
    return mark === STAND_INS.group ? usual.group : usual.decimal;
  });
  return { markup, places };
}

export function changeMarks(markup: string, places: readonly number[], usual: Marks, own: Marks): string {
  let place = 0;
  return markup.replace(MARK, (mark) => {
    if (!places.includes(++place)) return mark;
    return mark === usual.group ? own.group : own.decimal;
  });
}
