import { tomeOfLife } from "../../../games/slots/reel-slots.ts";
import { reelsDecoder } from "./shared/reels-decoder.ts";

export const tomeOfLifeDecoder = reelsDecoder(tomeOfLife, "stateSlotsTomeOfLife");
