import { at } from "../lists.ts";

const REMEMBERED = 100;
const ENOUGH = 10;
const RAISE = 1.9;

/** Says of each stake in turn whether it is raised: well above the lower median of those just before it. */
export function raiseDetector(): (stake: number) => boolean {
  const recent = new Float64Array(REMEMBERED);
  const sorted = new Float64Array(REMEMBERED);
  let seen = 0;
  return (stake) => {
    const size = Math.min(seen, REMEMBERED);
    const raised = seen >= ENOUGH && stake > 0 && stake >= RAISE * at(sorted, (size - 1) >> 1);
    // The new stake takes the place of the oldest, then slides into order.
    let place = seen < REMEMBERED ? seen : sorted.indexOf(at(recent, seen % REMEMBERED));
    for (; place > 0 && at(sorted, place - 1) > stake; place--) sorted[place] = at(sorted, place - 1);
    for (; place < Math.min(seen, REMEMBERED - 1) && at(sorted, place + 1) < stake; place++) {
      sorted[place] = at(sorted, place + 1);
    }
    sorted[place] = stake;
    recent[seen++ % REMEMBERED] = stake;
    return raised;
  };
}
