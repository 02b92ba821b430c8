import { expectationOf } from "../../engine/replay/expectation.ts";
import { scan } from "../../engine/replay/scan.ts";
import { serve } from "../../ui/tasks/serve.ts";

const api = { expectationOf, scan };
export type ReplayApi = typeof api;

serve(api);
