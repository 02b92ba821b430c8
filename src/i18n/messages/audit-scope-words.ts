import { bilingual } from "../bilingual.ts";

/** What a figure covers, and what is missing from it. */
export const scopeWords = bilingual(
  {
    areas: {
      "other-studio": "tragamonedas",
      live: "mesas en vivo",
      sports: "deportes",
      "unknown-game": "juegos desconocidos",
    },
    partOf: (game: string) => `parte de ${game}`,
    moreGames: (count: number) => `otros ${count} juegos de Stake`,
    withShare: (games: string, share: string) => `${games} (${share} de lo apostado)`,
    within: { read: "en lo que se pudo leer", brought: "en los días que cargaste" },
    lacking: { read: "datos incompletos", brought: "sin algunos días" },
    unreadFile: (name: string) => `No se pudo leer entero «${name}».`,
    unreadFiles: (count: string) => `No se pudieron leer enteros ${count} archivos.`,
    lacksDays: "Parece que faltan algunos días.",
    mayDiffer: "El total real puede ser muy distinto.",
  },
  {
    areas: {
      "other-studio": "slots",
      live: "live tables",
      sports: "sports",
      "unknown-game": "unknown games",
    },
    partOf: (game) => `part of ${game}`,
    moreGames: (count) => `${count} more of Stake's games`,
    withShare: (games, share) => `${games} (${share} of what you staked)`,
    within: { read: "in what could be read", brought: "on the days you loaded" },
    lacking: { read: "incomplete data", brought: "days missing" },
    unreadFile: (name) => `“${name}” could not be read whole.`,
    unreadFiles: (count) => `${count} files could not be read whole.`,
    lacksDays: "Some days seem to be missing.",
    mayDiffer: "The true total may be very different.",
  },
);
