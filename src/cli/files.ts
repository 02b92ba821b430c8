/** Paths on a disk, as the files that the audit's readers take. */
import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { isLitter, MAX_FILE_SIZE, MAX_TOTAL_SIZE } from "../engine/audit/files/file-report.ts";
import type { SourceText } from "../input/source-texts.ts";
import { decodeText, textsOf } from "../input/source-texts.ts";
import { Refusal } from "./exit.ts";

function refusing(path: string): (error: NodeJS.ErrnoException) => never {
  return ({ errno = 0, message }) => {
    throw new Refusal(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
  };
}

async function filesIn(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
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

export async function* textsOfFiles(files: readonly string[]): AsyncGenerator<SourceText> {
  const room = { left: MAX_TOTAL_SIZE };
  const unreadable = (): undefined => undefined;
  for (const file of files) {
    const name = file.replaceAll(sep, "/");
    const size = (await stat(file).catch(unreadable))?.size ?? 0;
    if (size > MAX_FILE_SIZE) yield { name, problem: "too-large" };
    else yield* textsOf({ name, bytes: await readFile(file).catch(unreadable) }, room);
  }
}

export async function readText(path: string): Promise<string> {
  return decodeText(await readFile(path).catch(refusing(path)));
}
