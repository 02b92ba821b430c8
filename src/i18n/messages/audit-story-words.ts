import type { Section } from "../../engine/audit/figures/dollars.ts";
import { bilingual } from "../bilingual.ts";

/** What happened: when, the biggest swings, and where. It describes, and does not diagnose or scold. */
export const storyWords = bilingual(
  {
    zone: (zone: string) => `Zona horaria: ${zone}.`,
    running: {
      title: "Cómo fue",
      chart: "Tu resultado acumulado",
      net: "Tu resultado",
      edge: "Solo la ventaja de la casa",
    },
    months: {
      chart: "Lo apostado cada mes",
      reading: (month: string, staked: string, share: string, net: string) =>
        `${month}: ${staked} apostados (el ${share}), resultado ${net}`,
      choose: "Ver solo ese mes",
    },
    days: {
      title: "Días y sesiones",
      chart: "El resultado de cada día",
      reading: (day: string, net: string, bets: string) => `${day}: ${net} (apuestas: ${bets})`,
      choose: "Ver solo ese día",
      sittings: (count: string, days: string, ahead: string) =>
        `Sesiones: ${count}. Días con juego: ${days}. Sesiones que acabaron a favor: ${ahead}.`,
      hours: (all: string, longest: string) => `Suman ${all} de juego, y la más larga duró ${longest}.`,
      worst: (loss: string, length: string, day: string) =>
        `En la peor perdiste ${loss} en ${length}, el ${day}.`,
      whatIsASitting: "Una pausa de más de 30 minutos cierra una sesión.",
      fall: (size: string, period: string) =>
        `La mayor caída desde un punto más alto fue de ${size}${period}.`,
    },
    biggest: {
      title: "Lo más grande",
      best: "Mejores apuestas",
      worst: "Peores apuestas",
      bestDays: "Mejores días",
      worstDays: "Peores días",
      without: (count: number, net: string) =>
        `Sin ${count === 1 ? "tu mejor apuesta" : `tus ${count} mejores apuestas`}, tu resultado sería de ${net}.`,
    },
    where: {
      title: "En qué jugaste",
      section: "Tipo",
      sections: {
        operator: "Juegos de Stake",
        "other-studio": "Slots y juegos de otros estudios",
        live: "Mesas en vivo",
        sports: "Deportes",
        "unknown-game": "Juego desconocido",
      } satisfies Record<Section, string>,
      day: "Día",
      month: "Mes",
      game: "Juego",
      cost: "Costo medio ($)",
      search: "Buscar un juego",
      whatCostIs:
        "El costo medio es la ventaja de la casa más tus errores. En otros estudios, esa ventaja es la que declara el archivo.",
      bets: "Rondas",
      staked: "Apostado ($)",
      net: "Resultado ($)",
      returned: "Retorno (declarado)",
      gap: "El retorno declarado es una media sobre millones de rondas, y buena parte viene de premios muy raros. Quedar decenas de puntos por debajo o por encima, aun tras miles de rondas, no prueba nada.",
    },
  },
  {
    zone: (zone) => `Times are in ${zone}.`,
    running: {
      title: "How it went",
      chart: "Your running result",
      net: "Your result",
      edge: "The house edge alone",
    },
    months: {
      chart: "Stakes by month",
      reading: (month, staked, share, net) => `${month}: ${staked} staked (${share}), result ${net}`,
      choose: "See only that month",
    },
    days: {
      title: "Days and sittings",
      chart: "Each day's result",
      reading: (day, net, bets) => `${day}: ${net} (bets: ${bets})`,
      choose: "See only that day",
      sittings: (count, days, ahead) =>
        `Sittings: ${count}. Days with play: ${days}. Sittings that ended ahead: ${ahead}.`,
      hours: (all, longest) => `They add up to ${all} of play, and the longest lasted ${longest}.`,
      worst: (loss, length, day) => `In the worst you lost ${loss} in ${length}, on ${day}.`,
      whatIsASitting: "A pause of more than 30 minutes ends a sitting.",
      fall: (size, period) => `The largest fall from an earlier high was ${size}${period}.`,
    },
    biggest: {
      title: "The biggest",
      best: "Best bets",
      worst: "Worst bets",
      bestDays: "Best days",
      worstDays: "Worst days",
      without: (count, net) =>
        `Without your ${count === 1 ? "best bet" : `${count} best bets`}, your result would be ${net}.`,
    },
    where: {
      title: "What you played",
      section: "Kind",
      sections: {
        operator: "Stake's games",
        "other-studio": "Other studios' slots and other games",
        live: "Live tables",
        sports: "Sports",
        "unknown-game": "Unknown game",
      },
      day: "Day",
      month: "Month",
      game: "Game",
      cost: "Average cost ($)",
      search: "Find a game",
      whatCostIs:
        "The average cost is the house edge plus your mistakes. For other studios, that edge is what the archive declares.",
      bets: "Rounds",
      staked: "Staked ($)",
      net: "Result ($)",
      returned: "Return (stated)",
      gap: "A stated return is an average over millions of rounds, and much of it comes from very rare prizes. Ending tens of points below or above it, even after thousands of rounds, proves nothing.",
    },
  },
);
