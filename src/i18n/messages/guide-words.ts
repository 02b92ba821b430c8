import { bilingual } from "../bilingual.ts";

export const guideWords = bilingual(
  {
    title: "Cómo funciona",
    lead: "Qué es un juego «provably fair», qué demuestra y qué no.",
    steps: [
      {
        title: "El casino se compromete",
        text: "Elige un texto secreto, la semilla del servidor, y te enseña su hash: una huella de la que no se puede sacar la semilla y que no encaja con ninguna otra.",
      },
      {
        title: "Tú pones tu parte",
        text: "La semilla del cliente la puedes escribir tú. Si la cambias después de ver el hash, el casino no pudo elegir la suya para perjudicarte.",
      },
      {
        title: "Cada apuesta es una cuenta",
        text: "Las dos semillas y un contador, el nonce, pasan por una función pública (HMAC-SHA256). De ahí salen fracciones entre 0 y 1, y la regla del juego las convierte en una tirada, unas minas o unas cartas.",
      },
      {
        title: "Al rotar, lo compruebas",
        text: "Cuando cambias de par de semillas, el casino revela la que usaba. Cotejo mira si encaja con el hash y repite la cuenta.",
      },
    ],
    sections: [
      {
        title: "Qué demuestra",
        points: [
          "Que la semilla revelada es la del hash que viste antes de apostar.",
          "Que el resultado estaba fijado de antemano: no dependió de cuánto apostaste ni de si ibas ganando.",
          "Con tu archivo de apuestas, que cada pago sigue las reglas.",
        ],
      },
      {
        title: "Qué no demuestra",
        points: [
          "Que vayas a ganar. La ventaja de la casa está en los pagos, y a la larga se pierde también en un juego limpio.",
          "Que el hash sea el que viste: si solo lo lees después, te fías del casino. Para estar seguro, anótalo antes de jugar.",
          "Que el casino vaya a pagar tus retiros, ni nada sobre los juegos de otros estudios o las apuestas deportivas.",
          "Nada sobre la próxima apuesta. La semilla en uso es secreta, y una revelada no vuelve a usarse.",
        ],
      },
      {
        title: "Crash, Slide y Zoo",
        points: [
          "Sus rondas son las mismas para todos, así que no usan tus semillas, sino el hash de la ronda y una sal pública.",
          "En Crash y Slide, Stake generó de antemano una cadena de diez millones de hashes y publicó el último. La sal es el hash de un bloque de Bitcoin que aún no existía.",
          "Cotejo recorre la cadena desde tu ronda hasta ese hash publicado. De Zoo no conocemos ninguna cadena.",
        ],
      },
      {
        title: "Cuánto puedes fiarte de Cotejo",
        points: [
          "Las reglas se han contrastado con la calculadora de Stake y con apuestas reales. Si un resultado depende de algo sin confirmar, lo decimos a su lado.",
          "Cada comprobación tiene tres respuestas: coincide, no coincide o no se ha podido comprobar. Nunca acusamos por una suposición.",
          "Tus semillas y archivos no salen del navegador. Un enlace copiado sí lleva las semillas dentro: compártelo solo con quien quieras.",
        ],
      },
    ],
    verify: "Verificar una apuesta",
    play: "Verlo en un juego sin dinero",
  },
  {
    title: "How it works",
    lead: "What a “provably fair” game is, what it proves and what it does not.",
    steps: [
      {
        title: "The casino commits",
        text: "It picks a secret text, the server seed, and shows you its hash: a fingerprint that does not give the seed away and fits no other seed.",
      },
      {
        title: "You add your part",
        text: "The client seed is yours to write. If you change it after seeing the hash, the casino cannot have picked its own seed against you.",
      },
      {
        title: "Every bet is a sum",
        text: "Both seeds and a counter, the nonce, go through a public function (HMAC-SHA256). Out come floats between 0 and 1, which the game's rule turns into a roll, mines or cards.",
      },
      {
        title: "You rotate, then check",
        text: "When you change the seed pair, the casino reveals the seed it was using. Cotejo checks it against the hash and does the sum again.",
      },
    ],
    sections: [
      {
        title: "What it proves",
        points: [
          "That the revealed seed is the one behind the hash you saw before betting.",
          "That the result was fixed beforehand: it did not depend on your stake, or on whether you were ahead.",
          "With your bet archive, that each payout follows the rules.",
        ],
      },
      {
        title: "What it does not prove",
        points: [
          "That you will win. The house edge is in the payouts, and in the long run a fair game loses too.",
          "That the hash is the one you were shown: if you read it only afterwards, you are trusting the casino. To be sure, note it before you play.",
          "That the casino will pay your withdrawals, or anything about other studios' games or sports bets.",
          "Anything about the next bet. The seed in use is secret, and a revealed one is never used again.",
        ],
      },
      {
        title: "Crash, Slide and Zoo",
        points: [
          "Everyone shares their rounds, so they use the round's hash and a public salt instead of your seeds.",
          "For Crash and Slide, Stake made a chain of ten million hashes in advance and published the last. The salt is the hash of a Bitcoin block that did not exist yet.",
          "Cotejo walks the chain from your round to that published hash. We know of no chain for Zoo.",
        ],
      },
      {
        title: "How far to trust Cotejo",
        points: [
          "The rules have been checked against Stake's calculator and real bets. When a result rests on something unconfirmed, we say so beside it.",
          "Every check has three answers: matches, does not match, or could not be checked. We never accuse on a guess.",
          "Your seeds and files never leave the browser. A copied link does carry the seeds: share it only with whom you choose.",
        ],
      },
    ],
    verify: "Verify a bet",
    play: "See it in a game with no money",
  },
);
