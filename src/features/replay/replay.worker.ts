import { expose } from "comlink";
import { planReplay } from "../../engine/replay/plan.ts";
import { scan } from "../../engine/replay/scan.ts";

const api = { planReplay, scan };
export type ReplayApi = typeof api;

expose(api);
