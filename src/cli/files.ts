/** Paths on a disk, as the files that the audit's readers take. */

import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { decodeText } from "../input/files/decode-text.ts";
import type { Entry } from "../input/files/entries.ts";
import { entriesOf } from "../input/files/entries.ts";
import { fullBudget, limitPassed, MAX_FILE_SIZE } from "../input/files/limits.ts";
import { isLitter } from "../input/files/litter.ts";
import { Refusal } from "./exit.ts";

function refusing(path: string): (error: NodeJS.ErrnoException) => never {
  return ({ errno = 0, message }) => {
    throw new Refusal(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
  };
}

const STANDARD_INPUT = "-";

/** It stops reading once the limit on a file is passed, so that an endless pipe is refused. */
async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_FILE_SIZE) break;
  }
  return Buffer.concat(chunks);
}

const readBytes = (path: string): Promise<Uint8Array> =>
  path === STANDARD_INPUT ? readStandardInput() : readFile(path);

async function filesIn(path: string): Promise<string[]> {
  if (path === STANDARD_INPUT || !(await stat(path)).isDirectory()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() || entry.isSymbolicLink())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((file) => !isLitter(relative(path, file).replaceAll(sep, "/")))
    .sort();
}

/** Every file at or under the paths. One that is not there is refused before any work is done. */
export async function listFiles(paths: readonly string[]): Promise<string[]> {
  return (await Promise.all(paths.map((path) => filesIn(path).catch(refusing(path))))).flat();
}

export async function* entriesOfFiles(
  files: readonly string[],
  onRead: (name: string, bytes: Uint8Array) => void,
): AsyncGenerator<Entry> {
  const budget = fullBudget();
  const unreadable = (): undefined => undefined;
  for (const file of files) {
    const name = file.replaceAll(sep, "/");
    const size = (await stat(file).catch(unreadable))?.size ?? 0;
    const problem = limitPassed(size, budget);
    const bytes = problem ? undefined : await readBytes(file).catch(unreadable);
    if (bytes) onRead(name, bytes);
    yield* entriesOf({ name, bytes, fault: problem && { problem } }, budget);
  }
}

export async function readText(path: string): Promise<string> {
  return decodeText(await readBytes(path).catch(refusing(path)));
}
