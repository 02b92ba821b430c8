import { bilingual } from "../bilingual.ts";

/** Limits and stakes. Where to set one is from Stake's help centre, article 8247959. */
export const habitWords = bilingual(
  {
    limits: {
      title: "Qué lo habría cambiado",
      intro: "Con un límite habrías ahorrado, de media:",
      names: {
        stakeCap: "Apuesta máxima (US$)",
        dailyLoss: "Pérdida diaria (US$)",
        sittingMinutes: "Minutos por sesión",
      },
      caveat: "No se suman. Con límites también se pierde.",
      howTo:
        "En Stake puedes limitar tu pérdida diaria o autoexcluirte: Cuenta, Stake Smart, Gambling Limits.",
      help: (name: string, site: string) => `Si el juego te hace daño, pide ayuda: ${name}, ${site}`,
    },
    stakes: {
      title: "Cómo cambió tu apuesta",
      raising:
        "Cuántas veces subiste la apuesta en una mitad o más, dentro de un mismo juego y una misma sesión:",
      raisingColumns: ["Apuestas", "Tras perder", "Tras ganar"],
      all: "Todas",
      large: (stake: string) => `De ${stake} o más`,
      outOf: (share: string, raised: string, bets: string) => `${share} (${raised} de ${bets})`,
      inMonth: (stake: string, month: string) => `${stake} en ${month}`,
      moved: (first: string, last: string) => `Tu apuesta habitual era de ${first}, y de ${last}.`,
      monthColumns: ["Mes", "Apuesta habitual (mediana)", "Parte de lo apostado"],
    },
  },
  {
    limits: {
      title: "What would have changed it",
      intro: "On average, a limit would have saved you:",
      names: {
        stakeCap: "Largest stake (US$)",
        dailyLoss: "Daily loss (US$)",
        sittingMinutes: "Minutes per sitting",
      },
      caveat: "They do not add up. Play within limits still loses.",
      howTo:
        "Stake lets you limit your daily loss or exclude yourself: Account, Stake Smart, Gambling Limits.",
      help: (name, site) => `If gambling is doing you harm, ask for help: ${name}, ${site}`,
    },
    stakes: {
      title: "How your stake changed",
      raising: "How often you raised the stake by half or more, within one game and one sitting:",
      raisingColumns: ["Bets", "After a loss", "After a win"],
      all: "All",
      large: (stake) => `Of ${stake} or more`,
      outOf: (share, raised, bets) => `${share} (${raised} of ${bets})`,
      inMonth: (stake, month) => `${stake} in ${month}`,
      moved: (first, last) => `Your usual stake was ${first}, and ${last}.`,
      monthColumns: ["Month", "Usual stake (median)", "Share of all staked"],
    },
  },
);
