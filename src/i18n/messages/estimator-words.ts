import { bilingual } from "../bilingual.ts";

export const estimatorWords = bilingual(
  {
    title: "Estimador RTP de tragamonedas",
    lead: "El RTP es la parte de lo apostado que una tragamonedas devuelve a la larga. El resto es lo que cuesta jugar.",
    fields: {
      rtp: "RTP (%)",
      bet: "Apuesta por giro ($)",
      spins: "Giros",
      perHour: "Giros por hora",
      compare: "Otro RTP para comparar (%)",
    },
    extras: "Costo por hora y comparación",
    calculate: "Calcular",
    pending: "Pulsa «Calcular» para ver el resultado con estos datos.",
    summary: (handle: string, loss: string) =>
      `Si apuestas $${handle} en total, pierdes en promedio $${loss}.`,
    expectedReturn: "Retorno esperado",
    expectedLoss: "Pérdida esperada",
    rtp: "RTP",
    handle: "Total apostado",
    underACent: "La pérdida no es cero: es menos de un centavo.",
    perHour: (spins: string, cost: string) =>
      `A ${spins} giros por hora, jugar cuesta en promedio ${cost} por hora.`,
    spread: "¿Cómo podrían acabar esos giros?",
    lessThanACent: "menos de un centavo",
    costsMore: (rtp: string, amount: string) =>
      `Con un RTP del ${rtp}, apostar lo mismo cuesta $${amount} más.`,
    costsLess: (rtp: string, amount: string) =>
      `Con un RTP del ${rtp}, apostar lo mismo cuesta $${amount} menos.`,
    costsTheSame: (rtp: string) => `Con un RTP del ${rtp}, el costo no cambia ni un centavo.`,
    explanations: [
      {
        title: "Es un promedio, no un pronóstico",
        text: "El RTP describe millones de giros; lo que le falta para llegar al 100 % es la ventaja de la casa. Tu sesión puede acabar muy lejos: tras 1.000 giros de $1 en un juego volátil del 96 %, ir $200 arriba o $300 abajo es de lo más normal. Por eso dos juegos con el mismo RTP pueden no parecerse en nada.",
      },
      {
        title: "Solo cuenta el total apostado",
        text: "Mil giros de $2 cuestan lo mismo que cuatro mil de $0,50, y cada punto de RTP son $10 por cada $1.000 apostados. Una racha, buena o mala, no mueve el RTP. Los bonos tampoco alteran la cuenta: los promedios se suman aunque un giro dependa de otro.",
      },
      {
        title: "Dónde encontrar el RTP",
        text: "Búscalo en la ayuda del juego o en su ficha para el regulador británico o el maltés. Es una cifra calculada y auditada, no lo que ha pagado últimamente. Puede cambiar con la apuesta (96,2 % a $1 y 94,5 % a $0,20, por ejemplo), y algunas fichas dejan fuera la parte del jackpot.",
      },
      {
        title: "Qué da por supuesto",
        text: "Que apuestas siempre lo mismo y que el RTP que escribiste lo incluye todo. Si una parte va a un jackpot, casi nadie llega a verla, y a la mayoría el juego le cuesta más. El signo $ vale por tu moneda, sea cual sea.",
      },
    ],
  },
  {
    title: "Slot RTP estimator",
    lead: "RTP is the share of all stakes that a slot pays back in the long run. The rest is what it costs to play.",
    fields: {
      rtp: "RTP (%)",
      bet: "Bet per spin ($)",
      spins: "Spins",
      perHour: "Spins per hour",
      compare: "Another RTP to compare (%)",
    },
    extras: "Cost per hour and comparison",
    calculate: "Calculate",
    pending: "Press “Calculate” to see the result for these figures.",
    summary: (handle, loss) => `Stake $${handle} in all, and on average you lose $${loss}.`,
    expectedReturn: "Expected return",
    expectedLoss: "Expected loss",
    rtp: "RTP",
    handle: "Total staked",
    underACent: "The loss is not nothing: it is less than a cent.",
    perHour: (spins, cost) => `At ${spins} spins an hour, playing costs ${cost} an hour on average.`,
    spread: "How might those spins end?",
    lessThanACent: "less than a cent",
    costsMore: (rtp, amount) => `At an RTP of ${rtp}, staking the same costs $${amount} more.`,
    costsLess: (rtp, amount) => `At an RTP of ${rtp}, staking the same costs $${amount} less.`,
    costsTheSame: (rtp) => `At an RTP of ${rtp}, the cost does not move by a cent.`,
    explanations: [
      {
        title: "An average, not a forecast",
        text: "RTP describes millions of spins; whatever it lacks of 100% is the house edge. Your session can end far from it: after 1,000 spins at $1 on a volatile 96% game, being $200 up or $300 down is quite ordinary. That is why two games with one RTP can feel nothing alike.",
      },
      {
        title: "Only the total staked counts",
        text: "A thousand spins at $2 cost the same as four thousand at $0.50, and each point of RTP is $10 for every $1,000 staked. No streak, good or bad, moves the RTP. Nor do bonus rounds upset the sum: averages add up even when one spin depends on another.",
      },
      {
        title: "Where to find the RTP",
        text: "Look in the game's help, or in its sheet for the UK or Maltese regulator. The figure is calculated and audited, not taken from recent payouts. It can change with the stake (say 96.2% at $1 and 94.5% at $0.20), and some sheets leave the jackpot's share out.",
      },
      {
        title: "What it assumes",
        text: "That you always stake the same, and that the RTP you typed covers everything. If part of it feeds a jackpot, hardly anyone ever sees that part, and most players pay more. The $ sign stands for your own currency.",
      },
    ],
  },
);
