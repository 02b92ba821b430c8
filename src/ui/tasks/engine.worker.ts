import { expectationOf } from "../../engine/replay/expectation.ts";
import { scan } from "../../engine/replay/scan.ts";
import { playerHere } from "../../jobs/simulate-plan.ts";
import { serve } from "./serve.ts";

/** One worker serves the replay and the simulator, so that the site carries the games only once for both. */
const api = { expectationOf, scan, ...playerHere() };
export type EngineApi = typeof api;

serve(api);
