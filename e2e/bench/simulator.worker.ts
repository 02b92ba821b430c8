/** The simulator's own runs, and a loop written by hand for one system, timed on one thread. */
import { RandomStreams } from "../../src/engine/chance/random-streams.ts";
import { checkPlan } from "../../src/engine/simulator/check-plan.ts";
import { runnerOf } from "../../src/engine/simulator/play-runs.ts";
import { serve } from "../../src/ui/tasks/serve.ts";

function timed(play) {
  const started = performance.now();
  const totals = play();
  return { ...totals, nanoseconds: (1e6 * (performance.now() - started)) / totals.bets };
}

/** A martingale on an even-money bet of Dice. It reads the same streams, so it must give the same totals. */
function martingale(runs, mostBets, balance) {
  const streams = new RandomStreams();
  let [bets, nets] = [0, 0];
  for (let run = 0; run < runs; run++) {
    streams.open(run);
    let net = 0;
    let stake = 1;
    for (let bet = 0; bet < mostBets && stake <= balance + net; bet++) {
      bets++;
      const fraction = streams.next();
      if (fraction >= 0.5 && fraction < 0.5 + 4950 / 10_001) {
        net += stake;
        stake = 1;
      } else {
        net -= stake;
        stake *= 2;
      }
    }
    nets += net;
  }
  return { bets, nets };
}

function simulated(game, input, runs) {
  const played = runnerOf(checkPlan(game, input))({ from: 0, to: runs - 1 });
  const total = (key) => played.reduce((sum, run) => sum + run[key], 0);
  return { bets: total("bets"), nets: total("net") };
}

serve({
  byHand: (runs, { bets, balance }) => timed(() => martingale(runs, bets, balance)),
  simulated: (runs, input, game) => timed(() => simulated(game, input, runs)),
});
