/** Two tabs and one storage, driven through any order of edits, writes, failures and crashes. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { isAllStored, reconcile, without } from "./reconcile.ts";

/** What a player can pick, as the keys of its files. The two zips share a day. */
const PICKS = { day: ["a"], may: ["b", "c", "d"], june: ["d", "e"] };

const newTab = () => ({ link: "opening", sources: [], seeds: [], packed: [], cursors: new Map() });

class World {
  stored = undefined;
  tabs = [newTab(), newTab()];
  ids = 0;
  /** Since the storage was last erased: the picks and seeds that a keeping tab has offered it. */
  offered = new Set();

  add(tab, pick) {
    const marker = `not-kept:${pick}`;
    const source = { id: `picked:${++this.ids}`, marker, pick };
    tab.sources = [...tab.sources.filter(({ id }) => id !== marker), source];
  }

  remove(tab, _pick, place) {
    tab.sources = tab.sources.toSpliced(place, 1);
  }

  seed(tab, seed) {
    tab.seeds = [...new Set([...tab.seeds, seed])];
  }

  unseed(tab, seed) {
    tab.seeds = without(tab.seeds, [seed]);
  }

  /** The worker makes one more file ready. */
  pack(tab) {
    const source = tab.sources.find(({ id }) => tab.link.sources && !tab.link.sources.get(id)?.isWhole);
    if (!source) return;
    const { id, pick } = source;
    const keys = PICKS[pick] ?? [id];
    const index = tab.cursors.get(id) ?? 0;
    tab.packed.push({ id, index, key: keys[index] });
    tab.cursors.set(id, (index + 1) % (keys.length + 1));
  }

  sync(tab) {
    const change = reconcile(tab, this.stored, `keeping ${++this.ids}`);
    const available = [...tab.packed.map(({ key }) => key), ...tab.sources.map(({ marker }) => marker)];
    tab.packed = [];
    if (typeof change === "string") return void Object.assign(tab, { link: "off" });
    expect(without(change.put, available)).toEqual([]);
    const { keepingId, seeds } = change.synced;
    const keys = [...without(this.stored?.keys ?? [], change.removed), ...change.put];
    this.stored = { keepingId, seeds, keys };
    for (const { pick } of tab.sources) if (pick) this.offered.add(pick);
    for (const seed of tab.seeds) this.offered.add(`seed ${seed}`);
    tab.link = change.synced;
    tab.seeds = seeds;
    tab.sources = [
      ...tab.sources.filter(({ id }) => !change.dropped.includes(id)),
      ...change.arrived.map((id) => ({ id, marker: `not-kept:${id}` })),
    ];
  }

  /** The quota runs out: the transaction is undone, and what was packed for it is lost. */
  fail(tab) {
    tab.packed = [];
  }

  crash(tab) {
    Object.assign(tab, newTab());
  }

  tick(tab) {
    if (tab.link === "off" || tab.link === "opening") tab.link = "asked";
  }

  /** The other tab never hears of it, which is the worst case. */
  forget(tab) {
    Object.assign(tab, newTab(), { link: "off" });
    this.stored = undefined;
    this.offered.clear();
  }

  settle() {
    for (let round = 0; round < 150; round++) {
      for (const tab of this.tabs) {
        this.pack(tab);
        this.sync(tab);
      }
    }
  }
}

const BUSY = ["pack", "pack", "pack", "sync", "sync", "sync", "add", "seed", "tick", "fail", "crash"];

function anyHistory(kinds, check) {
  const step = fc.tuple(
    fc.constantFrom(...kinds),
    fc.nat(1),
    fc.constantFrom(...Object.keys(PICKS)),
    fc.nat(2),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 15, maxLength: 50 }), (steps) => {
      const world = new World();
      world.tick(world.tabs[0]);
      check(
        world,
        steps.map(([kind, tab, ...rest]) => [
          kind,
          () => world[kind](world.tabs[tab], ...rest),
          world.tabs[tab],
        ]),
      );
    }),
    { numRuns: 400 },
  );
}

test("at every moment, each source that was offered is stored whole or marked, and no seed is lost", () => {
  anyHistory(BUSY, (world, steps) => {
    for (const [, act] of steps) {
      act();
      const { keys = [], seeds = [] } = world.stored ?? {};
      for (const offer of world.offered) {
        if (!PICKS[offer]) expect(seeds).toContain(offer.replace("seed ", ""));
        else if (!keys.includes(`not-kept:${offer}`))
          expect(keys).toEqual(expect.arrayContaining(PICKS[offer]));
      }
    }
  });
});

test("a tab that calls itself saved has every file of its own in the storage", () => {
  anyHistory([...BUSY, "remove", "unseed", "forget"], (world, steps) => {
    for (const [kind, act, tab] of steps) {
      act();
      if (kind !== "sync" || !isAllStored(tab)) continue;
      const own = tab.sources.flatMap(({ id, pick }) => PICKS[pick] ?? id);
      expect(new Set(world.stored.keys)).toEqual(new Set(own));
    }
  });
});

test("what was forgotten never comes back from a tab that was keeping it", () => {
  anyHistory([...BUSY, "remove"], (world, steps) => {
    for (const [, act] of steps) act();
    const [saving, other] = world.tabs;
    fc.pre(typeof saving.link === "object");
    world.forget(other);
    world.tick(other);
    world.sync(other);
    world.settle();
    expect(world.stored).toMatchObject({ keys: [], seeds: [] });
  });
});

test("left alone, the keeping tabs all come to hold just what is stored", () => {
  anyHistory([...BUSY, "remove", "unseed", "forget"], (world, steps) => {
    for (const [, act] of steps) act();
    world.settle();
    for (const tab of world.tabs.filter(({ link }) => typeof link === "object")) {
      expect(isAllStored(tab)).toBe(true);
      expect(reconcile(tab, world.stored, "")).toMatchObject({
        put: [],
        removed: [],
        arrived: [],
        dropped: [],
      });
      expect(new Set(tab.seeds)).toEqual(new Set(world.stored.seeds));
    }
  });
});

test("a file or a seed removed in one tab leaves the other, and the rest of its zip stays", () => {
  const world = new World();
  const [first, second] = world.tabs;
  world.tick(first);
  world.add(first, "may");
  world.seed(first, "x");
  world.settle();
  world.remove(second, "", 0);
  world.unseed(second, "x");
  world.settle();
  expect([world.stored.keys, first.sources.map(({ id }) => id), first.seeds]).toEqual([
    ["c", "d"],
    ["c", "d"],
    [],
  ]);
});
