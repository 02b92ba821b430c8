import { bilingual } from "../bilingual.ts";

export const whatToCheckWords = bilingual(
  {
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
  {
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
);
