import { planReplay } from "../../engine/replay/plan.ts";
import { scan } from "../../engine/replay/scan.ts";
import { serve } from "../../ui/tasks/serve.ts";

const api = { planReplay, scan };
export type ReplayApi = typeof api;

serve(api);
