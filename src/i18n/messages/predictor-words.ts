import { bilingual } from "../bilingual.ts";
import { capitalise } from "../text.ts";

/** For someone who is about to pay for a predictor. No result here may vouch for one. */
export const predictorWords = bilingual(
  {
    title: "¿Funcionan los predictores?",
    lead: "No. Ningún programa ni canal de señales puede saber dónde están las minas o cuándo cae Crash. No pagues.",
    never:
      "Nunca des tu contraseña, un código de verificación ni un «token» o «API key», y no instales su programa: con eso te vacían la cuenta. Si ya lo hiciste, cambia la contraseña, borra los tokens y cierra las demás sesiones.",
    test: {
      title: "«Pero lo vi acertar»",
      intro: "Escribe lo que viste, contando también los fallos.",
      fields: {
        game: "Juego",
        tiles: "Casillas que abrió",
        target: "Multiplicador anunciado",
        tries: "Intentos",
        hits: "Aciertos",
      },
      inHundred: (count: string) => `${count} de cada 100 veces`,
      oneIn: (count: string) => `1 de cada ${count} veces`,
      nearlyAlways: "más de 99 de cada 100 veces",
      nearlyNever: "menos de una vez en mil millones",
      headline: (hits: string, tries: string, often: string) =>
        `${capitalise(often)}, solo adivinando, se acierta al menos ${hits} de ${tries}.`,
      single: (often: string) => `Un solo intento así sale bien ${often}, sin ningún predictor.`,
      ordinary: "Esa demostración no prueba nada.",
      rare: "Es raro, pero tampoco prueba nada: el vendedor repite hasta que sale, corta los fallos, anuncia el resultado después o usa una copia falsa del juego.",
    },
    hash: {
      title: "Por qué el hash no revela el tablero",
      why: "Las minas salen de la semilla del servidor, que es secreta mientras juegas. Un predictor, igual que tú, solo ve su hash, y de un hash no se puede volver a la semilla: habría que probar más semillas de las que podrían probar todas las computadoras del mundo.",
      seed: "Una semilla secreta. Cambia una letra",
      shown: "Su hash: lo único que se ve",
      real: "El tablero de verdad",
      guessed: "Lo que sale de usar el hash",
      mines: (tiles: string) => `Minas en las casillas ${tiles}`,
      lesson:
        "Con una sola letra distinta cambian el hash y el tablero. Si coincide alguna mina, es casualidad. Crash y Limbo funcionan igual.",
    },
    strategy: {
      title: "Si lo que venden es una «estrategia»",
      text: "Ninguna cambia la ventaja de la casa. Pégala en el simulador, o escribe sus reglas, y mira gratis cómo acaba.",
      open: "Abrir el simulador",
    },
  },
  {
    title: "Do predictors work?",
    lead: "No. No program or signal channel can know where the mines are, or when Crash will end. Do not pay.",
    never:
      "Never hand over your password, a verification code, a token or an API key, and do not install their program: that is how accounts are emptied. If you have, change the password, delete the tokens and close your other sessions.",
    test: {
      title: "“But I saw it work”",
      intro: "Enter what you saw, counting the misses too.",
      fields: {
        game: "Game",
        tiles: "Tiles opened",
        target: "Multiplier called",
        tries: "Tries",
        hits: "Hits",
      },
      inHundred: (count) => `${count} times in 100`,
      oneIn: (count) => `once in ${count} times`,
      nearlyAlways: "more than 99 times in 100",
      nearlyNever: "less than once in a billion",
      headline: (hits, tries, often) =>
        `${capitalise(often)}, mere guessing gets at least ${hits} of ${tries} right.`,
      single: (often) => `One such try succeeds ${often}, with no predictor.`,
      ordinary: "That demonstration proves nothing.",
      rare: "That is rare, but it proves nothing either: a seller records until it happens, cuts the misses, calls the result afterwards or uses a fake copy of the game.",
    },
    hash: {
      title: "Why the hash does not give the board",
      why: "The mines come from the server seed, which is secret while you play. You and the predictor see only its hash, and there is no way back from a hash to its seed: it would take trying more seeds than any computer ever will.",
      seed: "A secret seed. Change one letter",
      shown: "Its hash: all that anyone sees",
      real: "The real board",
      guessed: "What the hash gives instead",
      mines: (tiles) => `Mines on tiles ${tiles}`,
      lesson:
        "One different letter changes the hash and the board. If a mine is in the same place, that is chance. Crash and Limbo work the same way.",
    },
    strategy: {
      title: "If what they sell is a “strategy”",
      text: "None changes the house edge. Paste it into the simulator, or enter its rules, and see for free how it ends.",
      open: "Open the simulator",
    },
  },
);
