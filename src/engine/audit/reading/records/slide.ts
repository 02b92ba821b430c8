import { slide } from "../../../games/targets/crash.ts";
import { roundDecoder } from "./shared/round-decoder.ts";

export const slideDecoder = roundDecoder(slide, ["busted", "autocashout"]);
