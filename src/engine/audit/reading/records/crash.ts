import { crash } from "../../../games/targets/crash.ts";
import { roundDecoder } from "./shared/round-decoder.ts";

export const crashDecoder = roundDecoder(crash, ["busted", "autocashout", "stopped"]);
