import { bilingual } from "../bilingual.ts";

export const lockWords = bilingual(
  {
    title: "Cerraduras",
    lead: "Monedas virtuales: no se compran ni se cobran.",
    coins: (count: number): string => (count === 1 ? "moneda" : "monedas"),
    hundredths: (count: number) =>
      `y ${count} ${count === 1 ? "centésima guardada" : "centésimas guardadas"}`,
    restore: "Volver a 1.000",
    restoreWhen: "si bajas de 10",
    faults: {
      unsaved:
        "El navegador no deja guardar. Puedes jugar, pero el saldo no se guarda y se perderá al recargar.",
      damaged:
        "El monedero guardado no se podía leer, así que empiezas con uno nuevo. El anterior queda copiado en este navegador, en «cotejo.wallet.backup».",
      newer:
        "Tu monedero es de una versión más nueva de Cotejo y no lo hemos tocado. Puedes jugar aquí, pero este saldo no se guarda.",
    },
    stake: "Apuesta",
    exit: "Salir en la cerradura",
    start: (stake: number) => `Jugar ${stake} monedas`,
    offer: (chance: string, gross: string, net: string) =>
      `${chance} de llegar. Cobrarías ${gross}: ${net} de ganancia. Si no, pierdes la apuesta.`,
    broke: "No te llega para jugar. Pulsa «Volver a 1.000».",
    otherRound: "Hay una ronda en juego en otra pestaña. Espera a que termine.",
    oddSeed: "Tu semilla del cliente se usará tal cual: mira el aviso junto a ella.",
    cannotAfford: "La apuesta es mayor que tu saldo.",
    needsSeed: "Revisa la semilla del cliente para poder jugar.",
    ready: "Elige cuánto apuestas y dónde sales.",
    reload: {
      controls: "Al recargar la página, los dos vuelven a su valor inicial.",
      round: "La página se recargó a mitad de ronda.",
      stake: (coins: number) => `Sus ${coins} monedas se pierden, y los controles vuelven al inicio.`,
    },
    trying: "Probando la cerradura 1…",
    opens: (lock: number) => `La cerradura ${lock} se abre.`,
    holds: (lock: number) => `La cerradura ${lock} resiste.`,
    won: "Llegaste a la salida.",
    lost: (lock: number) => `Te quedaste en la cerradura ${lock}.`,
    settlement: (gross: string, net: string) => `Retorno bruto: ${gross} · Resultado neto: ${net}`,
    fairness: {
      title: "Compruébalo tú",
      intro:
        "Antes de cada ronda ves el hash de una semilla nueva. Al terminar se revela la semilla, y puedes verificar que el resultado ya estaba fijado.",
      next: "Hash de la próxima ronda",
      current: "Hash de esta ronda",
      shown: "Hash que viste antes de la última ronda",
      revealed: "Su semilla, ya revelada",
      check: "Verificar esa ronda",
      caveat:
        "Las dos semillas viven en este navegador. Esto enseña cómo funciona el sistema, pero no garantiza nada frente a quien lo esté usando.",
    },
    rules: {
      title: "Reglas",
      points: [
        "Eliges la apuesta y la cerradura de salida. Al empezar se descuenta la apuesta entera.",
        "Las cerraduras se prueban en orden. Si se abren todas hasta tu salida, cobras el retorno bruto, que incluye la apuesta; si una resiste, no cobras nada.",
        "La ronda termina sola: no hay forma de plantarse ni juego automático.",
        "Con menos de 10 monedas puedes dejar el saldo otra vez en 1.000.",
      ],
      odds: "Probabilidades",
      columns: ["N.º", "Se abre", "Llegas hasta aquí", "Retorno bruto", "Retorno esperado"],
      simulate: (rounds: number) => `Qué le harían a tu saldo ${rounds} rondas así`,
      edge: "Elijas la salida que elijas, a la larga vuelven 96 de cada 100 monedas. Solo cambia el tamaño de los altibajos.",
      questions: [
        {
          question: "¿Qué pasa con las fracciones de moneda?",
          answer:
            "Ninguna apuesta de este juego paga fracciones. Si tu monedero trae centésimas, se muestran junto al saldo y no se pierden nunca, ni al reponerlo.",
        },
        {
          question: "¿Y si recargo a mitad de una ronda?",
          answer:
            "La ronda se pierde: la apuesta no se devuelve y no se paga nada. Si solo cambias de sección dentro de Cotejo, termina con normalidad.",
        },
      ],
    },
    row: {
      lock: (lock: number) => `Cerradura ${lock}`,
      exit: "Salida",
      states: { waiting: "cerrada", turning: "girando", open: "abierta", held: "resiste" },
    },
  },
  {
    title: "Locks",
    lead: "Virtual coins: nothing to buy or cash out.",
    coins: (count) => (count === 1 ? "coin" : "coins"),
    hundredths: (count) => `and ${count} ${count === 1 ? "hundredth" : "hundredths"} carried`,
    restore: "Restore to 1,000",
    restoreWhen: "if you fall below 10",
    faults: {
      unsaved:
        "The browser will not let us save. You can play, but nothing is being saved, and a reload will lose this balance.",
      damaged:
        "The stored wallet could not be read, so you start with a new one. The old one is kept in this browser, under “cotejo.wallet.backup”.",
      newer:
        "Your wallet is from a newer version of Cotejo, and we have left it untouched. You can play here, but this balance is not being saved.",
    },
    stake: "Stake",
    exit: "Exit at lock",
    start: (stake) => `Play ${stake} coins`,
    offer: (chance, gross, net) =>
      `${chance} to get there. It would pay ${gross}: a profit of ${net}. If not, you lose the stake.`,
    broke: "You have too little to play. Press “Restore to 1,000”.",
    otherRound: "A round is in play in another tab. Wait for it to end.",
    oddSeed: "Your client seed will be used as it is: see the warning beside it.",
    cannotAfford: "The stake is above your balance.",
    needsSeed: "Check the client seed before you play.",
    ready: "Choose your stake and your exit.",
    reload: {
      controls: "The reload set both back to their defaults.",
      round: "You reloaded or left in mid-round.",
      stake: (coins) => `Its ${coins} coins are forfeited, and the controls are reset.`,
    },
    trying: "Trying lock 1…",
    opens: (lock) => `Lock ${lock} opens.`,
    holds: (lock) => `Lock ${lock} holds.`,
    won: "You reached the exit.",
    lost: (lock) => `Lock ${lock} stopped you.`,
    settlement: (gross, net) => `Gross return: ${gross} · Net profit: ${net}`,
    fairness: {
      title: "Check it yourself",
      intro:
        "Before each round you see the hash of a fresh seed. Afterwards the seed is revealed, and you can verify that the result was already fixed.",
      next: "Hash of the next round",
      current: "Hash of this round",
      shown: "Hash you saw before the last round",
      revealed: "Its seed, now revealed",
      check: "Verify that round",
      caveat:
        "Both seeds live in this browser. This shows how the scheme works, but guarantees nothing against whoever is using it.",
    },
    rules: {
      title: "Rules",
      points: [
        "You choose the stake and the exit lock. Starting takes the whole stake.",
        "The locks are tried in order. If all open up to your exit, you get the gross return, stake included; if one holds, you get nothing.",
        "The round settles by itself: there is no stopping early and no autoplay.",
        "With fewer than 10 coins, you can set the balance back to 1,000.",
      ],
      odds: "Odds",
      columns: ["Lock", "Opens", "Getting this far", "Gross return", "Expected return"],
      simulate: (rounds) => `What ${rounds} rounds like this would do to your wallet`,
      edge: "Whichever exit you choose, 96 of every 100 coins come back in the long run. Only the size of the swings changes.",
      questions: [
        {
          question: "What happens to fractions of a coin?",
          answer:
            "No stake of this game pays one. If your wallet does hold hundredths, they are shown with the balance and never lost, not even on a restore.",
        },
        {
          question: "What if I reload in the middle of a round?",
          answer:
            "The round is forfeited: the stake is not refunded and nothing is paid. If you only move to another section of Cotejo, it settles as usual.",
        },
      ],
    },
    row: {
      lock: (lock) => `Lock ${lock}`,
      exit: "Exit",
      states: { waiting: "shut", turning: "turning", open: "open", held: "holds" },
    },
  },
);
