#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError } from "../engine/errors.ts";
import { describeError } from "../i18n/describe-error.ts";
import { formatOfGame } from "../i18n/games/all-game-words.ts";
import { isGameId } from "../i18n/games/game-names.ts";
import { EXIT, Refusal } from "./exit.ts";
import { program } from "./program.ts";
import { complain, interruption } from "./terminal.ts";

/** Why the input cannot be used; undefined if the fault is ours. */
function causeOf(error: unknown): string | undefined {
  if (error instanceof Refusal) return error.message;
  if (error instanceof InputError) {
    const { lang } = program.opts();
    const format = formatOfGame(program.args.find(isGameId) ?? "", lang);
    const flag = error.field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return `${flag === "game" ? "" : `--${flag}: `}${describeError(error, lang, format)}`;
  }
  if (!(error instanceof CommanderError)) return undefined;
  if (error.code === "commander.help")
    return "Name a command and its game first, as in: cotejo verify dice --help";
  const cause = error.message.replace(/^error: /, "").replace("unknown command", "unknown command or game");
  return cause.includes("\n") ? cause.replace("\n", " ") : `${cause} (see --help)`;
}

function statusOf(error: unknown): number {
  if (error instanceof CommanderError && error.exitCode === 0) return EXIT.fine;
  if (interruption.aborted) return EXIT.interrupted;
  const cause = causeOf(error);
  complain(cause ?? String(error));
  return cause ? EXIT.unusable : EXIT.failed;
}

await program.parseAsync().catch((error) => {
  process.exitCode = statusOf(error);
});
