import type { AnyGame } from "../engine/games/registry.ts";
import { EXAMPLE_BET, exampleOf } from "../input/examples.ts";
import { choiceFlags, optionFlags, samplePlay } from "./flags.ts";

export const STATUSES = `
Exit status: 0 if nothing is wrong, 1 for a mismatch, 2 for input that cannot be used.`;

export function settingsOf(game: AnyGame): string[] {
  return [...optionFlags(game), ...choiceFlags(game)].map((option) => option.flags);
}

export function gameList(games: readonly AnyGame[]): string {
  const lines = games.map((game) =>
    `  ${game.id.padEnd(21)}${settingsOf(game).join(`\n${" ".repeat(23)}`)}`.trimEnd(),
  );
  return `\nGames, with their options and then their choices (Crash, Slide and Zoo take --hash):\n${lines.join("\n")}`;
}

export function example(...words: string[]): string {
  return `\nExample:\n  cotejo ${words.join(" ")}`;
}

export function verifyExample(game: AnyGame): string {
  const { example: _mark, ...bet } = exampleOf(game.id);
  const flags = Object.entries(bet).map(([name, value]) => `--${name} ${value}`);
  return example("verify", game.id, ...flags, ...samplePlay(game));
}

export function replayExample(game: AnyGame): string {
  const { server, client } = EXAMPLE_BET;
  const range = `--server ${server} --client ${client} --from 1 --to 100000`;
  return example("replay", game.id, range, ...(game.prizes ? samplePlay(game) : []));
}

export function simulateExample(game: AnyGame): string {
  const play = game.bestPlay ? [] : samplePlay(game);
  return example("simulate", game.id, ...play, "--stake 1 --bets 1000 --balance 100 --system martingale");
}
