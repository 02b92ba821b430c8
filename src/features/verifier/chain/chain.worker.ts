import { continueWalk } from "../../../engine/fairness/chain-walk.ts";
import { serve } from "../../../ui/tasks/serve.ts";

serve(continueWalk);
