import { expose } from "comlink";
import { continueWalk } from "../../../engine/fairness/chain-walk.ts";

expose(continueWalk);
