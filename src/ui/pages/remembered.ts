import { onForgetting } from "./other-tabs.ts";

/** A replay keeps up to 100,000 nonces, so these are at most a few tens of megabytes. */
const MOST_KEPT = 30;

/** Oldest first. */
const memories = new Map<string, object>();

onForgetting(() => memories.clear());

/** What a part of a page was left as, under a name made of its input, so that Back finds it so. The caller changes it in place. */
export function remembered<Memory extends object>(name: string, fresh: Memory): Memory {
  const memory = memories.get(name) ?? fresh;
  memories.delete(name);
  memories.set(name, memory);
  const [oldest = ""] = memories.keys();
  if (memories.size > MOST_KEPT) memories.delete(oldest);
  return memory as Memory;
}
