import { bilingual } from "../bilingual.ts";

export const verifierWords = bilingual(
  {
    title: "Verifica una apuesta de Stake",
    gameTitle: (game: string) => `Verificar ${game} de Stake`,
    byHand: "O escribe la apuesta a mano",
    allGames: "Todos los juegos",
    lead: "Pega tus semillas y mira qué resultado tenía que salir, y por qué.",
    nonceHelp: "El número de la apuesta dentro del par de semillas.",
    saltHelp: "Ya está puesta la de stake.com. Cámbiala si tu ronda muestra otra.",
    zooSaltHelp: "No conocemos la de Zoo: cópiala de la ronda.",
    previous: "Nonce anterior",
    next: "Nonce siguiente",
    replay: "Ver más apuestas de esta semilla",
    simulate: "Qué cuesta repetir esta jugada",
    whereTitle: "Dónde están tus datos",
    whereSeeds: [
      "En el juego, abre «Imparcialidad» (Fairness) y rota el par de semillas. Así Stake revela la semilla del servidor que usabas.",
      "En «Mis apuestas», abre la apuesta y despliega «Provably Fair».",
      "Copia aquí las dos semillas, el nonce y el hash.",
    ],
    whereRound: [
      "En el juego, abre el historial de rondas y elige una ya terminada.",
      "Copia aquí su hash. Lo que Stake llama «seed» es la sal, igual para todas las rondas.",
    ],
    whereLink: "¿Dónde están mis datos?",
    example: "Ver un ejemplo",
    whatIsASeed: {
      question: "¿Qué es una semilla?",
      answer:
        "Un código del que salen tus resultados. Hay dos: la del casino («del servidor») y la tuya («del cliente»). Antes de que juegues, el casino te enseña una huella de la suya, el hash, para no poder cambiarla. Con las dos y el número de la apuesta, el nonce, Cotejo repite la cuenta.",
    },
    whatIsAHash: {
      question: "¿Qué es un hash?",
      answer:
        "Un código de 64 caracteres del que sale el resultado de una ronda. El casino lo muestra cuando la ronda acaba, y con él Cotejo repite la cuenta.",
    },
    howItWorks: "Cómo funciona",
    roundLead: "Pega el hash de la ronda y mira qué resultado tenía que salir, y por qué.",
    result: {
      sound: "Lo que tenía que pasar",
      unproven: "Resultado sin confirmar",
      miscopied: "Resultado con estos datos, que parecen mal copiados",
    },
    differs: "¿El juego te mostró otra cosa?",
    derivation: "Cómo se calcula, paso a paso",
    payTable: "Tabla de pagos",
    json: "Resultado en JSON",
    rtp: "Retorno al jugador (RTP)",
    rtpRange: (low: string, high: string) => `de ${low} a ${high}`,
    rtpOfPlay: (rtp: string) => `El de tu jugada es del ${rtp}.`,
    rtpVaries: "Según cómo juegues.",
    /** For a player whose game showed another result: the innocent causes first. */
    whatToCheck: {
      bet: [
        "Añade el hash, si falta. Hasta que rotas el par, Stake solo muestra el hash, que se confunde con la semilla.",
        "Revisa el juego y sus opciones: con otra dificultad o riesgo sale otro resultado.",
        "Prueba el nonce anterior y el siguiente. El contador es común a todos los juegos de Stake.",
        "Revisa la semilla del cliente: el hash no la cubre, y tiene que ser la de esa apuesta.",
        "Si todo es correcto y la semilla coincide, guarda capturas y este enlace, y pide explicaciones a Stake.",
      ],
      round: [
        "Revisa que el hash sea el de tu ronda, y no el de la anterior o la siguiente.",
        "Revisa el juego: Crash y Slide dan resultados distintos con un mismo hash.",
        "Compara la sal con la «seed» que muestra la ronda: stake.com y stake.us usan sales distintas.",
        "En Crash, un retiro a mano cuenta cuando llega al servidor. Con retraso en la conexión, la ronda puede haber acabado antes.",
        "Si todo es correcto, guarda capturas y este enlace, y pide explicaciones a Stake.",
      ],
    },
    steps: {
      seeds:
        "Las semillas se mezclan con HMAC-SHA256, tratadas como texto. Cada bloque da 32 bytes; cada cuatro forman un número que, dividido entre 2³², es una fracción entre 0 y 1.",
      round:
        "El hash y la sal se mezclan con HMAC-SHA256, tratados como texto. Cada cuatro bytes forman un número.",
      key: "Clave",
      message: "Mensaje",
      bytes: (first: number, last: number) => `Bytes ${first} a ${last}`,
      position: (position: number) => `posición ${position}`,
      positionLeft: (position: number) => `posición ${position} de lo que queda`,
      parts: { round: "Ronda", level: "Nivel", spin: "Giro" },
      conclusion: "En conjunto",
      notation: "⌊ ⌋ significa quitar los decimales. Las posiciones se cuentan desde 0.",
    },
    /** What is said of a record that was pasted, or that a link holds. */
    record: {
      verdicts: {
        match: "El registro coincide con lo que tenía que pasar",
        mismatch: "El registro no coincide con lo que tenía que pasar",
        doubt: "El registro difiere, pero eso no prueba nada",
        unchecked: "El registro no se ha podido comparar",
      },
      next: {
        mismatch:
          "Un registro no lleva firma. Pide al soporte de Stake que busque esa apuesta por su identificador.",
        doubt: "La diferencia depende de algo que no está confirmado.",
      },
      due: (multiplier: string) =>
        `Con esta jugada, el resultado que sale de las semillas paga ${multiplier}.`,
    },
  },
  {
    title: "Verify a Stake bet",
    gameTitle: (game) => `Verify ${game} on Stake`,
    byHand: "Or type a bet in by hand",
    allGames: "All the games",
    lead: "Paste your seeds and see what the result had to be, and why.",
    nonceHelp: "The bet's number within its seed pair.",
    saltHelp: "The one for stake.com is filled in. Change it if your round shows another.",
    zooSaltHelp: "We do not know Zoo's: copy it from the round.",
    previous: "Previous nonce",
    next: "Next nonce",
    replay: "See more bets of this seed",
    simulate: "What repeating this play costs",
    whereTitle: "Where to find your data",
    whereSeeds: [
      "In the game, open “Fairness” and rotate the seed pair. Stake then reveals the server seed that you were using.",
      "Under “My Bets”, open the bet and unfold “Provably Fair”.",
      "Copy both seeds, the nonce and the hash here.",
    ],
    whereRound: [
      "In the game, open the history and choose a round that has ended.",
      "Copy its hash here. What Stake calls the “seed” is the salt, the same for every round.",
    ],
    whereLink: "Where do I find these?",
    example: "See an example",
    whatIsASeed: {
      question: "What is a seed?",
      answer:
        "A code that your results come from. There are two: the casino's (the “server seed”) and yours (the “client seed”). Before you play, the casino shows you a fingerprint of its own, the hash, so that it cannot swap it. With both, and the bet's number, the nonce, Cotejo does the sum again.",
    },
    whatIsAHash: {
      question: "What is a hash?",
      answer:
        "A code of 64 characters that a round's result comes from. The casino shows it once the round ends, and with it Cotejo does the sum again.",
    },
    howItWorks: "How it works",
    roundLead: "Paste the round's hash and see what the result had to be, and why.",
    result: {
      sound: "What had to happen",
      unproven: "Unconfirmed result",
      miscopied: "Result for this data, which looks miscopied",
    },
    differs: "Did the game show you something else?",
    derivation: "How it is worked out, step by step",
    payTable: "Pay table",
    json: "Outcome as JSON",
    rtp: "Return to player (RTP)",
    rtpRange: (low, high) => `${low} to ${high}`,
    rtpOfPlay: (rtp) => `That of your play is ${rtp}.`,
    rtpVaries: "It depends on how you play.",
    whatToCheck: {
      bet: [
        "Add the hash, if it is missing. Until you rotate the pair, Stake shows only the hash, which looks like a seed.",
        "Check the game and its options: another difficulty or risk gives another result.",
        "Try the previous and next nonce. One counter runs across all of Stake's games.",
        "Check the client seed: the hash does not cover it, and it must be the one that bet used.",
        "If all is right and the seed matches, keep screenshots and this link, and ask Stake to explain.",
      ],
      round: [
        "Check that the hash is your round's, not that of the one before or after.",
        "Check the game: Crash and Slide give different results for one hash.",
        "Compare the salt with the “seed” that the round shows: stake.com and stake.us use different ones.",
        "In Crash, a cash-out by hand counts when it reaches the server. On a slow connection the round may end first.",
        "If all is right, keep screenshots and this link, and ask Stake to explain.",
      ],
    },
    steps: {
      seeds:
        "The seeds are mixed with HMAC-SHA256, as text. Each block gives 32 bytes; every four make a number which, divided by 2³², is a float between 0 and 1.",
      round: "The hash and the salt are mixed with HMAC-SHA256, as text. Every four bytes make a number.",
      key: "Key",
      message: "Message",
      bytes: (first, last) => `Bytes ${first} to ${last}`,
      position: (position) => `position ${position}`,
      positionLeft: (position) => `position ${position} of what is left`,
      parts: { round: "Round", level: "Level", spin: "Spin" },
      conclusion: "Altogether",
      notation: "⌊ ⌋ means dropping the decimals. Positions count from 0.",
    },
    record: {
      verdicts: {
        match: "The record matches what had to happen",
        mismatch: "The record does not match what had to happen",
        doubt: "The record differs, but that proves nothing",
        unchecked: "The record could not be compared",
      },
      next: {
        mismatch: "A record is not signed. Ask Stake's support to look up that bet by its id.",
        doubt: "The difference rests on something that is not confirmed.",
      },
      due: (multiplier) => `With this play, the result that the seeds give pays ${multiplier}.`,
    },
  },
);
