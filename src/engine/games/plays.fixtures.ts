/**
 * A play on each worked example of the games with choices, and what it pays by the published rules. The
 * comments give the part of the outcome that decides it.
 */
export const PLAYS = {
  dice: [{ condition: "below", target: 49.5 }, 2], // 28.07
  primedice: [{ condition: "rollBetween", target1: 20, target2: 30.01 }, 9.9], // 23.22
  limbo: [{ target: 17.41 }, 17.41], // 17.41
  crash: [{ target: 7.5 }, 7.5], // 7.74
  slide: [{ target: 1.4 }, 0], // 1.39
  drill: [{ pick: 2, target: 6.1 }, 6.1], // 2.94, 1.77, 6.10
  keno: [{ risk: "classic", picks: [19, 29, 1] }, 3.1], // two of three
  mines: [{ picks: [9] }, 24.75], // the one safe tile
  "dragon-tower": [{ picks: [1, 2, 0] }, 2.32], // three eggs, on easy
  moles: [{ picks: [5, 0] }, 48.02], // one mole, in 5 and then 0
  bars: [{ picks: [3] }, 3],
  pump: [{ steps: 1 }, 1.0208333333333333], // 0.98 × 25 ÷ 24
  chicken: [{ steps: 12 }, 2.45], // its last safe step
  snakes: [{ steps: 2 }, 1.188], // 9 pays 1.1, and a later 6 pays 1.08
  flip: [{ guesses: ["heads", "heads", "heads"] }, 7.84],
  "rock-paper-scissors": [{ guesses: ["scissors", "rock", "rock"] }, 3.92], // paper, rock, scissors
  hilo: [{ start: "2S", guesses: ["higherEqual", "skip", "lower"] }, 2.7885], // 8, 6, 5: 0.99 × 13/12 × 13/5
  "video-poker": [{ holds: [2, 4] }, 3], // two jacks draw a third
  blackjack: [{ actions: ["stand"] }, 0], // 14 against 4, 2, Q, 5
  roulette: [{ chips: { number33: 1, colorRed: 2 } }, 12], // 33 is black
  baccarat: [{ chips: { player: 3, tie: 1 } }, 1.5],
  zoo: [{ chips: { rhino: 1, lion: 1 } }, 0.75], // crocodile, rhino, penguin
};
