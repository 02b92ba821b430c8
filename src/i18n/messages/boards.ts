import { bilingual } from "../bilingual.ts";

export const boardWords = bilingual(
  {
    otherPrimedice:
      "Este es el Primedice de Stake. Las apuestas de primedice.com usan otro sistema y no se pueden comprobar aquí.",
    chips: {
      help: "Toca donde apostaste: cada toque pone una ficha.",
      value: "Valor de la ficha",
      placed: (amount: string, returned: string) => `apostado ${amount}, devuelve ${returned}`,
    },
    keno: { help: (most: number) => `Toca los números que elegiste, hasta ${most}.`, drawn: "salió" },
    mines: {
      help: "Toca las casillas que abriste. Van de 0 a 24, como en la calculadora de Stake.",
      mine: "mina",
      gem: "gema",
    },
    moles: {
      hole: (round: number, hole: number, mole: boolean) =>
        `Ronda ${round}, agujero ${hole}: ${mole ? "topo" : "vacío"}`,
      help: "Cada fila es una ronda: toca el agujero que golpeaste. No sabemos qué lugar ocupa cada uno en la pantalla del juego.",
    },
    run: {
      safe: "seguro",
      hazard: "se pierde",
      beyond: "ya no se llega",
      help: "Toca el último paso que intentaste.",
    },
    tower: {
      tile: (level: number, tile: number, egg: boolean) =>
        `Nivel ${level}, casilla ${tile}: ${egg ? "huevo" : "vacía"}`,
      help: "Toca tu casilla en cada nivel, desde abajo. Ponemos la casilla 0 a la izquierda, aunque el juego podría dibujarla al revés.",
    },
    streak: {
      flip: (round: number) => `Lanzamiento ${round}: ¿qué dijiste?`,
      throw: (round: number) => `Ronda ${round}: ¿qué sacaste?`,
      bouts: { win: "ganas", draw: "empate", loss: "pierdes" },
    },
    snakes: {
      start: "Salida",
      snake: "serpiente",
      roll: (roll: number) => `Tirada ${roll}`,
      question: "¿Cuántas tiradas hiciste?",
      help: "Cada casilla multiplica lo acumulado, y una serpiente lo pierde.",
    },
    cards: {
      dealer: "Crupier",
      hole: "tapada",
      hand: (number: number) => `Mano ${number}`,
      doubled: "doblada",
      inPlay: "en juego",
      whatDidYouDo: "¿Qué hiciste?",
      yourMoves: (moves: string) => `Tus decisiones: ${moves}.`,
      inOrder: "Las cartas, en su orden de salida",
      startCard: "¿Con qué carta empezaste?",
      start: "inicial",
      whatDidYouGuess: (card: string) => `¿Qué elegiste sobre ${card}?`,
      wins: "gana",
      holdHelp: "Mano inicial: toca las que conservaste",
      held: "fija",
      heldNone: "No conservé ninguna",
      replacements: "Reemplazos, en orden",
      final: "Mano final",
    },
    bars: {
      help: (tiles: number) =>
        `Toca ${tiles === 1 ? "la casilla" : `las ${tiles} casillas`} que elegiste. El juego podría colocarlas de otro modo.`,
    },
    packs: {
      help: "Los nombres de rareza no son oficiales, y el juego puede mostrar las cartas en otro orden.",
    },
    darts: { rotation: "Giro", distance: "Distancia (calculadora)", radius: "Radio" },
    drill: {
      name: (number: number) => `Taladro ${number}`,
      help: "Toca el taladro que elegiste y escribe tu objetivo. El juego podría colocarlos en otro orden.",
    },
    slots: {
      spin: (spin: number, count: number) => `Giro ${spin}/${count}`,
      previous: "Giro anterior",
      next: "Giro siguiente",
      goTo: "Ir al giro",
      line: (line: number, count: number, symbol: string) => `Línea ${line}: ${count} × ${symbol}`,
      scatters: (count: number) => `${count} scatters`,
      artwork:
        "Los dibujos y nombres de los símbolos no son los del juego: compara dónde se repiten los símbolos, no su aspecto.",
      freeSpins: (count: number) => `Activa ${count} giros gratis`,
      special: (count: number) => `Activa ${count} giros especiales`,
      noWin: "Sin premio en este giro.",
      spinTotal: (type: string) => `Premio de este ${type}`,
      total: "Premio total",
      bought: (total: string, price: number) =>
        `Los giros suman ${total}, y el bono cuesta ${price} apuestas.`,
      reel: (reel: number) => `Rodillo ${reel}`,
      samurai: "Samuráis fijos",
    },
  },
  {
    otherPrimedice:
      "This is Stake's Primedice. Bets on primedice.com use another scheme and cannot be checked here.",
    chips: {
      help: "Tap where you bet: each tap places a chip.",
      value: "Chip value",
      placed: (amount, returned) => `${amount} staked, returns ${returned}`,
    },
    keno: { help: (most) => `Tap the numbers you picked, up to ${most}.`, drawn: "drawn" },
    mines: {
      help: "Tap the tiles you opened. They run from 0 to 24, as in Stake's calculator.",
      mine: "mine",
      gem: "gem",
    },
    moles: {
      hole: (round, hole, mole) => `Round ${round}, hole ${hole}: ${mole ? "mole" : "empty"}`,
      help: "Each row is a round: tap the hole you struck. We do not know where each sits on the game's screen.",
    },
    run: { safe: "safe", hazard: "loses", beyond: "out of reach", help: "Tap the last step you tried." },
    tower: {
      tile: (level, tile, egg) => `Level ${level}, tile ${tile}: ${egg ? "egg" : "empty"}`,
      help: "Tap your tile on each level, from the bottom. We put tile 0 on the left, though the game might draw it the other way round.",
    },
    streak: {
      flip: (round) => `Flip ${round}: what did you call?`,
      throw: (round) => `Round ${round}: what did you play?`,
      bouts: { win: "won", draw: "draw", loss: "lost" },
    },
    snakes: {
      start: "Start",
      snake: "snake",
      roll: (roll) => `Roll ${roll}`,
      question: "How many rolls did you make?",
      help: "Each tile multiplies the running total, and a snake loses it.",
    },
    cards: {
      dealer: "Dealer",
      hole: "face down",
      hand: (number) => `Hand ${number}`,
      doubled: "doubled",
      inPlay: "in play",
      whatDidYouDo: "What did you do?",
      yourMoves: (moves) => `Your actions: ${moves}.`,
      inOrder: "The cards, in the order drawn",
      startCard: "Which card did you start with?",
      start: "start",
      whatDidYouGuess: (card) => `What did you choose on ${card}?`,
      wins: "wins",
      holdHelp: "Dealt: tap the cards you held",
      held: "held",
      heldNone: "I held none",
      replacements: "Replacements, in order",
      final: "Final hand",
    },
    bars: {
      help: (tiles) =>
        `Tap the ${tiles === 1 ? "tile" : `${tiles} tiles`} you picked. The game might lay them out differently.`,
    },
    packs: { help: "The rarity names are unofficial, and the game may show the cards in another order." },
    darts: { rotation: "Rotation", distance: "Distance (calculator)", radius: "Radius" },
    drill: {
      name: (number) => `Drill ${number}`,
      help: "Tap the drill you chose and type your target. The game might show them in another order.",
    },
    slots: {
      spin: (spin, count) => `Spin ${spin}/${count}`,
      previous: "Previous spin",
      next: "Next spin",
      goTo: "Go to spin",
      line: (line, count, symbol) => `Line ${line}: ${count} × ${symbol}`,
      scatters: (count) => `${count} scatters`,
      artwork:
        "The symbols' pictures and names are not the game's: compare where symbols repeat, not how they look.",
      freeSpins: (count) => `Awards ${count} free spins`,
      special: (count) => `Starts ${count} special spins`,
      noWin: "No win on this spin.",
      spinTotal: (type) => `Won on this ${type}`,
      total: "Won in all",
      bought: (total, price) => `The spins add up to ${total}, and the bonus costs ${price} stakes.`,
      reel: (reel) => `Reel ${reel}`,
      samurai: "Locked samurai",
    },
  },
);
