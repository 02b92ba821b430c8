import { parentPort } from "node:worker_threads";
import { scan } from "../engine/replay/scan.ts";

parentPort?.on("message", (asked: Parameters<typeof scan>) => parentPort?.postMessage(scan(...asked)));
