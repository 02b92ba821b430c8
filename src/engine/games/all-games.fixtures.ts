/**
 * What the tests of other layers take from each game's `<id>.fixtures.ts`: its `example` and `play`; its archive
 * `record`, with what that `pays` and a `tampered` outcome; and for the `page`, what its `board` shows in English, the
 * `touches` that enter the play, and what the headline then `says`.
 */
import { readdirSync } from "node:fs";
import { GAME_IDS } from "./registry.ts";

const files = readdirSync(new URL(".", import.meta.url), { recursive: true });

/** The file of that name in any family's folder. */
export const fileNamed = (name) => files.find((file) => file.split(/[/\\]/)[1] === name);

export const FIXTURES = {};
for (const id of GAME_IDS) {
  const file = fileNamed(`${id}.fixtures.ts`);
  if (file) FIXTURES[id] = await import(/* @vite-ignore */ new URL(file, import.meta.url).href);
}

export const EXAMPLES = Object.fromEntries(
  Object.entries(FIXTURES).map(([id, { example }]) => [id, example]),
);
