import type { LeftOut } from "../../engine/audit/dollars.ts";
import { bilingual } from "../bilingual.ts";

/** The three answers that open a report. Counts come before percentages, and nothing hints at playing on. */
export const answerWords = bilingual(
  {
    cheated: { title: "¿Me hicieron trampa?", checks: "Las comprobaciones, en detalle" },
    rigging: {
      title: "Tres sospechas, puestas a prueba",
      verdicts: {
        ordinary: "Tu número de aciertos entra en lo normal",
        "too-few": "Son pocas apuestas para saber si hay algo raro",
        unusual: "Tus resultados son mucho peores de lo que suele dar el azar",
      },
      suspicions: {
        wins: {
          title: "«Gano menos veces de las que debería»",
          counts: (happened: string, expected: string, trials: string) =>
            `Ganaste ${happened} de ${trials} jugadas, y lo esperable eran ${expected}.`,
          taken: "de tus victorias",
          none: "No hay apuestas que se puedan poner a prueba sin semillas.",
        },
        raised: {
          title: "«En cuanto subo la apuesta, pierdo»",
          counts: (happened: string, expected: string, trials: string) =>
            `Al subir la apuesta ganaste ${happened} de ${trials} jugadas, y lo esperable eran ${expected}.`,
          taken: "de esas victorias",
          none: "Ninguna apuesta llega a casi el doble de lo que solías apostar.",
        },
        big: {
          title: "«Los premios grandes nunca salen»",
          counts: (happened: string, expected: string, trials: string) =>
            `Un premio de 10× o más salió en ${happened} de ${trials} jugadas, y lo esperable eran ${expected}.`,
          taken: "de esos premios",
          none: "Ninguna de estas jugadas podía pagar 10× o más.",
        },
      },
      rulesOut: (share: string, taken: string) =>
        `Si están todos tus días, eso descarta casi seguro que la casa te quitara más del ${share} ${taken}.`,
      rulesOutNothing: "Con tan pocas no se puede descartar nada.",
      rare: "Con juego limpio, esto casi nunca pasa.",
      unusualNext:
        "No demuestra que haya trampa: eso solo pueden decirlo las semillas. Consíguelas, y añade los archivos de todos los días, no solo los malos.",
      fixed:
        "No hace falta la prueba estadística: las semillas ya confirman el sorteo de las apuestas que usaría.",
      unusualButFixed:
        "Aun así, las semillas confirman que todos esos resultados estaban fijados antes de apostar.",
      covers: (bets: string, total: string) =>
        `La prueba usa ${bets} de tus ${total} apuestas; en Mines, Dragon Tower y Hilo, cada paso es una jugada. No sirve para Blackjack, Video Poker, tragamonedas, Crash, Slide, los juegos más nuevos, otros estudios ni deportes.`,
      limits:
        "Descarta, con un 95 % de confianza, un robo repartido por igual; no descarta que se tocara una apuesta suelta. Solo vale si has cargado todos los días, sin elegir los malos.",
      verified: (bets: string) =>
        `Las semillas confirman que ${bets} de esas apuestas estaban fijadas de antemano.`,
      methodTitle: "El método",
      method:
        "Cada jugada tiene una probabilidad conocida. Comparamos cuánto mejor explica tus resultados una casa que convierte en derrotas del 0,5 % al 90 % de los aciertos que una casa limpia. Con juego limpio, ese cociente de verosimilitudes es una martingala, apuestes como apuestes y pares cuando pares, así que alguna de las tres preguntas llega a 3000 en uno de cada mil historiales como mucho. Una apuesta cuenta como subida desde 1,9 veces la mediana de las cien anteriores.",
    },
    next: {
      title: "Siguiente paso: consigue esta semilla",
      fetch: (bets: string) =>
        `Con ella se comprueba el resultado de tus apuestas (${bets}). En Stake, rota el par en «Imparcialidad» si aún lo usas, pega este hash en «Unhash Server Seed» y trae aquí la semilla.`,
      others: (count: number) => (count === 1 ? "Después faltará otra." : `Después faltarán otras ${count}.`),
      copy: "Copiar el hash",
    },
    cost: {
      title: "¿Cuánto me costó?",
      down: (staked: string, net: string) => `Apostaste ${staked} en total y perdiste ${net}.`,
      up: (staked: string, net: string) => `Apostaste ${staked} en total y acabaste ${net} por encima.`,
      edgeCost: (edge: string) => `La ventaja de la casa te costó unos ${edge}.`,
      luckGave: (luck: string) => `La suerte te dio ${luck}.`,
      luckTook: (luck: string) => `La mala suerte te quitó ${luck}.`,
      noneSelected: "Ninguna apuesta cumple este filtro.",
      nothingStaked: "En estas apuestas no arriesgaste dinero.",
      noDollars: "No hay apuestas que se puedan contar en dólares.",
      lines: { net: "Tu resultado", edge: "Lo esperable" },
      leftOutList: (list: string) => `No se cuentan: ${list}.`,
      leftOut: {
        open: "apuestas abiertas",
        rejected: "apuestas rechazadas",
        conflict: "registros contradictorios",
        "play-money": "apuestas con moneda de juego",
        "no-value": "apuestas sin valor en dólares",
        "free-spin": "giros regalados",
      } satisfies Record<LeftOut, string>,
      unknownEdge: (bets: string) =>
        `Apuestas cuya ventaja de la casa no conocemos, y que cuentan enteras como suerte: ${bets}.`,
      withSkill: "En Blackjack y Video Poker, los errores de juego cuentan aquí como mala suerte.",
      withFindings:
        "Las apuestas que no coinciden se cuentan tal como figuran en el archivo, así que lo que te pagaran de menos aparece aquí como mala suerte. Cada hallazgo da su importe.",
      detail: "Por mes, por juego y por título",
      coins: "En cada moneda",
      staked: "Apostado",
      returned: "Devuelto",
      net: "Resultado",
      edge: "Ventaja de la casa",
      luck: "Suerte",
      stakedIn: "Apostado ($)",
      netIn: "Resultado ($)",
      edgeIn: "Ventaja ($)",
      rtp: "RTP real",
      expectedRtp: "RTP esperado",
      origin: "Origen",
      operator: "Juegos de Stake",
      month: "Mes",
      game: "Juego",
      studioTitle: "Título de otro estudio",
      method:
        "Cada apuesta va en dólares estadounidenses al cambio de su día. La ventaja de la casa es lo que se pierde en promedio: en Blackjack y Video Poker supone juego perfecto, y en otros estudios y deportes es la que declara el archivo. La suerte es el resto.",
    },
    luck: {
      title: "¿Cuánta suerte tuve?",
      working: "Calculando…",
      byRules: "Aquí cada apuesta cuenta por lo que debía pagar.",
      none: "De estas apuestas no conocemos las probabilidades exactas, o su valor en dólares, así que no se puede medir la suerte.",
      verdicts: {
        bad: "Tuviste muy mala suerte.",
        usual: "Tu suerte entra en lo habitual.",
        good: "Tuviste muy buena suerte.",
      },
      shares: (worse: string, better: string) =>
        `De cada 100 personas con tus mismas apuestas, a ${worse} les iría peor que a ti, y a ${better}, mejor.`,
      underOne: "menos de 1",
      nearlyAll: "más de 99",
      you: "Tú, en estas apuestas",
      worse: "peor",
      better: "mejor",
      covers: (bets: string, all: string, staked: string, share: string) =>
        `Cubre ${bets} de ${all} apuestas y ${staked} de lo apostado (el ${share}).`,
      provesNothing: "Describe el pasado: no prueba nada, y la suerte no se compensa después.",
      detail: "Cómo se mide",
      usual: (net: string, low: string, high: string) =>
        `Según las reglas, tu resultado en estas apuestas fue de ${net}. Nueve de cada diez personas acabarían entre ${low} y ${high}.`,
      method:
        "Repetimos cada jugada 40.000 veces, con el mismo importe y azar nuevo. Solo entran los juegos de Stake con probabilidades exactas. Quien sube la apuesta tras perder, y para al quedarse sin saldo, suele salir aquí con mala suerte aunque el juego sea limpio.",
    },
  },
  {
    cheated: { title: "Was I cheated?", checks: "The checks in detail" },
    rigging: {
      title: "Three suspicions, tested",
      verdicts: {
        ordinary: "How often you won looks ordinary",
        "too-few": "Too few bets to tell whether anything is odd",
        unusual: "Your results are far worse than chance usually gives",
      },
      suspicions: {
        wins: {
          title: "“I win less often than I should”",
          counts: (happened, expected, trials) =>
            `You won ${happened} of ${trials} plays, where ${expected} were expected.`,
          taken: "of your wins",
          none: "No bet here can be tested without seeds.",
        },
        raised: {
          title: "“I lose as soon as I bet more”",
          counts: (happened, expected, trials) =>
            `At raised stakes you won ${happened} of ${trials} plays, where ${expected} were expected.`,
          taken: "of those wins",
          none: "No bet comes to nearly twice what you usually staked.",
        },
        big: {
          title: "“The big prizes never come”",
          counts: (happened, expected, trials) =>
            `A prize of 10× or more came in ${happened} of ${trials} plays, where ${expected} were expected.`,
          taken: "of those prizes",
          none: "None of these plays could pay 10× or more.",
        },
      },
      rulesOut: (share, taken) =>
        `If all your days are here, that all but rules out a house that took more than ${share} ${taken}.`,
      rulesOutNothing: "So few can rule nothing out.",
      rare: "In a fair game, this almost never happens.",
      unusualNext:
        "It does not prove foul play: only the seeds can tell. Fetch them, and add every day's file, not just the bad ones.",
      fixed:
        "The statistical test is not needed: the seeds already confirm the draw of every bet that it would use.",
      unusualButFixed: "Even so, the seeds confirm that all of those results were fixed before you bet.",
      covers: (bets, total) =>
        `The test uses ${bets} of your ${total} bets; in Mines, Dragon Tower and Hilo, each step is a play. It cannot judge Blackjack, Video Poker, slots, Crash, Slide, the newer games, other studios or sports.`,
      limits:
        "With 95% confidence it rules out a theft spread evenly, not tampering with a single bet. It holds only if you loaded every day, without picking the bad ones.",
      verified: (bets) => `The seeds confirm that ${bets} of those bets were fixed in advance.`,
      methodTitle: "The method",
      method:
        "Every play has a known chance. We measure how much better your results are explained by a house that turns 0.5% to 90% of wins into losses than by a fair one. Under fair play that likelihood ratio is a martingale, however you bet and whenever you stop, so one of the three questions reaches 3,000 in at most one history in a thousand. A bet counts as raised from 1.9 times the median of the hundred before it.",
    },
    next: {
      title: "Next step: fetch this seed",
      fetch: (bets) =>
        `It will check the results of your bets (${bets}). On Stake, rotate the pair under “Fairness” if you still use it, paste this hash into “Unhash Server Seed”, and bring the seed here.`,
      others: (count) => `After it, ${count} more to go.`,
      copy: "Copy the hash",
    },
    cost: {
      title: "What did it cost?",
      down: (staked, net) => `You staked ${staked} in all, and are ${net} down.`,
      up: (staked, net) => `You staked ${staked} in all, and are ${net} up.`,
      edgeCost: (edge) => `The house edge cost about ${edge}.`,
      luckGave: (luck) => `Luck gave ${luck}.`,
      luckTook: (luck) => `Bad luck took ${luck}.`,
      noneSelected: "No bet fits this filter.",
      nothingStaked: "You risked no money on these bets.",
      noDollars: "No bet here can be counted in dollars.",
      lines: { net: "Your result", edge: "Expected" },
      leftOutList: (list) => `Left out: ${list}.`,
      leftOut: {
        open: "open bets",
        rejected: "rejected bets",
        conflict: "conflicting records",
        "play-money": "bets in play money",
        "no-value": "bets with no value in dollars",
        "free-spin": "gifted spins",
      },
      unknownEdge: (bets) => `Bets whose house edge we do not know, and which count wholly as luck: ${bets}.`,
      withSkill: "In Blackjack and Video Poker, mistakes in play count here as bad luck.",
      withFindings:
        "Bets that do not match are counted as the file records them, so whatever you were underpaid shows here as bad luck. Each finding gives its sum.",
      detail: "By month, game and title",
      coins: "In each currency",
      staked: "Staked",
      returned: "Returned",
      net: "Result",
      edge: "House edge",
      luck: "Luck",
      stakedIn: "Staked ($)",
      netIn: "Result ($)",
      edgeIn: "Edge ($)",
      rtp: "Actual RTP",
      expectedRtp: "Expected RTP",
      origin: "Origin",
      operator: "Stake's games",
      month: "Month",
      game: "Game",
      studioTitle: "Another studio's title",
      method:
        "Each bet is in US dollars at the rate of its day. The house edge is the average loss: in Blackjack and Video Poker it assumes best play, and for other studios and sports it is what the archive declares. Luck is the rest.",
    },
    luck: {
      title: "How lucky was I?",
      working: "Working it out…",
      byRules: "Here each bet counts for what it had to pay.",
      none: "We do not know the exact chances of these bets, or their value in dollars, so luck cannot be measured.",
      verdicts: {
        bad: "You were very unlucky.",
        usual: "Your luck was within the usual range.",
        good: "You were very lucky.",
      },
      shares: (worse, better) =>
        `Of 100 people making your very bets, ${worse} would end worse than you, and ${better} better.`,
      underOne: "fewer than 1",
      nearlyAll: "more than 99",
      you: "You, on these bets",
      worse: "worse",
      better: "better",
      covers: (bets, all, staked, share) =>
        `This covers ${bets} of ${all} bets, and ${staked} of what you staked (${share}).`,
      provesNothing: "It describes the past: it proves nothing, and luck does not even out later.",
      detail: "How it is measured",
      usual: (net, low, high) =>
        `By the rules, your result on these bets was ${net}. Nine people in ten would end between ${low} and ${high}.`,
      method:
        "We replay each play 40,000 times, with the same stake and fresh luck. Only Stake's games with exact chances count. Someone who raises after a loss, and stops when broke, tends to look unlucky here even in a fair game.",
    },
  },
);
