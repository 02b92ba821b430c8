import { bilingual } from "../../bilingual.ts";

/** How one turn of a run of calls went. */
export const turnWords = bilingual(
  { win: "ganas", draw: "empate", loss: "pierdes" },
  { win: "won", draw: "draw", loss: "lost" },
);
