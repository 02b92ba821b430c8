import { bilingual } from "../bilingual.ts";

export const lockRowWords = bilingual(
  {
    lock: (lock: number) => `Cerradura ${lock}`,
    exit: "Salida",
    states: { waiting: "cerrada", turning: "girando", open: "abierta", held: "resiste" },
  },
  {
    lock: (lock) => `Lock ${lock}`,
    exit: "Exit",
    states: { waiting: "shut", turning: "turning", open: "open", held: "holds" },
  },
);
