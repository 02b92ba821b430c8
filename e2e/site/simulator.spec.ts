import Papa from "papaparse";
import { referenceWords } from "../../src/engine/fairness/stream.fixtures.ts";
import { afterBets, onMoney, playLiterally } from "../../src/engine/simulator/rules.fixtures.ts";
import { rulesOfSystem } from "../../src/engine/simulator/rules.ts";
import {
  archiveFile,
  BET,
  breakWorkersAfter,
  downloadText,
  expect,
  expectData,
  field,
  goBack,
  link,
  test,
} from "../support/site.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const DICE = { condition: "below", target: 49.5 };
const SHORT = { stake: 1, bets: 3, balance: 7 };
const simulation = (page) => page.getByTestId("simulation");
const openForm = (page) => page.locator("[data-live]").getByTestId("plan-line").tap();
const tap = (page, name) => page.getByRole("button", { name, exact: true }).tap();

async function expectShares(page, shares) {
  for (const [name, share] of Object.entries(shares)) {
    const distance = () =>
      simulation(page).evaluate(
        ({ dataset }, [key, wanted]) => (dataset.state === "done" ? Math.abs(dataset[key] - wanted) : 1),
        [name, share],
      );
    await expect.poll(distance, name).toBeLessThan(0.01);
  }
}

test("it opens on a worked plan with its answer in view, and a system is one touch", async ({ page }) => {
  await page.goto("simulador/");
  await expectShares(page, { ahead: 0.184, broke: 0.94 });
  await expect(simulation(page).getByRole("heading")).toBeInViewport({ ratio: 0.99 });
  await expect(simulation(page)).toContainText(
    /94 de cada 100 llegan a una apuesta que no pueden cubrir.*Ningún sistema cambia/,
  );
  await expect(page.getByRole("row", { name: /^Ganan/ }).getByRole("cell")).toHaveText([
    /^18 \(\+/,
    /^3[67] \(\+/,
  ]);
  expect(new URL(page.url()).hash).toBe("");

  await page.getByRole("radio", { name: "Fija" }).tap();
  await expectShares(page, { ahead: 0.363 });
  await expect(page.getByRole("columnheader", { name: "Apuesta fija" })).toHaveCount(0);
  await page.reload();
  await expectShares(page, { ahead: 0.363 });
});

test("a play is entered on its board, and the answer follows the player down the form", async ({ page }) => {
  await page.goto(link("simulador/dice", { ...DICE, stake: 1, bets: 1 }));
  await openForm(page);
  await page.getByRole("button", { name: /^Juego/ }).tap();
  await page.getByRole("dialog").getByRole("link", { name: "Roulette" }).tap();
  await expectShares(page, { ahead: 18 / 37 });
  // The example's chip gives way to the player's first, and only to that.
  await tap(page, "1 a 12");
  await expectShares(page, { ahead: 12 / 37 });
  await tap(page, "13 a 24");
  await expectShares(page, { ahead: 24 / 37 });
  await tap(page, "Deshacer");
  await expect(page.getByTestId("answer-bar")).toContainText(/6[78] de cada 100/);
  await page.getByTestId("answer-bar").tap();
  await expect(simulation(page).getByRole("heading")).toBeInViewport();
});

// `read-plan.test.ts` opens every game's plan. These have the longest words and the widest figures.
test("a game has a plan or says why not, and nothing scrolls sideways", async ({ page }) => {
  for (const game of [
    "blue-samurai",
    "rock-paper-scissors",
    "packs",
    "blackjack",
    "keno",
    "locks",
    "table",
  ]) {
    await page.goto(link(`simulador/${game}`));
    if (game === "blue-samurai") await expect(page.getByRole("alert")).toContainText("demasiados resultados");
    else await expect(page.getByRole("slider")).toHaveCount(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), game).toBe(360);
  }
});

test("a system's rules are sentences that can be edited, and the link keeps them", async ({ page }) => {
  await page.goto(link("simulador/dice", { ...DICE, ...SHORT, system: "martingale" }));
  await expectShares(page, { broke: 0.505 ** 3 });
  await openForm(page);
  await page.getByText("Ver o cambiar las reglas").tap();
  const first = page.getByRole("group", { name: "Regla 1" });
  await first.getByLabel("Cifra de la acción").fill("1.125");
  await expect(first.getByRole("alert")).toContainText("ambiguo");
  await expect(simulation(page)).toHaveCount(0);
  // A loss now asks for 8, which only two wins beforehand can cover.
  await first.getByLabel("Cifra de la acción").fill("700,0");
  await page.reload();
  await expectShares(page, { broke: 0.505 + 0.495 * 0.505 });

  await page.getByRole("radio", { name: "Fija" }).tap();
  await expectShares(page, { broke: 0 });
  await tap(page, "Volver a mis reglas");
  await expectShares(page, { broke: 0.505 + 0.495 * 0.505 });

  // Neither editing a system nor leaving that edit loses them.
  await openForm(page);
  await page.getByRole("radio", { name: "Martingala" }).tap();
  await first.getByLabel("Cifra de la acción").fill("0");
  await page.getByRole("radio", { name: "Paroli" }).tap();
  await tap(page, "Volver a mis reglas");
  await expect(first.getByLabel("Cifra de la acción")).toHaveValue("0");
  await tap(page, "Volver a mis reglas anteriores");
  await expectShares(page, { broke: 0.505 + 0.495 * 0.505 });
});

test("a shared plan shows its rules and stops, and an error stands under its own rule", async ({ page }) => {
  const rules = [
    afterBets("every", 1, "lose", "addToAmount", 1),
    afterBets("every", 2, "lose", "switchOverUnder"),
    onMoney("profit", "greaterThanOrEqualTo", 20, "stop"),
  ];
  await page.goto(link("simulador/dice", { ...DICE, ...SHORT, rules: JSON.stringify(rules) }));
  await expect(page.getByTestId("plan-line")).toContainText(
    "Tras cada 2 perdidas, cambia de lado. Si la ganancia llega a 20, deja de jugar.",
  );
  await page.goto(link("simulador/plinko", { ...SHORT, rules: JSON.stringify(rules) }));
  await expect(page.getByRole("group", { name: "Regla 2" }).getByRole("alert")).toContainText("solo Dice");
  await expect(page.getByRole("alert")).toHaveCount(1);
});

test("the example's martingale stays in its game, and one that the player chose follows", async ({
  page,
}) => {
  async function changeGame(name) {
    await page.getByRole("button", { name: /^Juego/ }).tap();
    await page.getByRole("dialog").getByRole("link", { name }).tap();
  }
  await page.goto("simulador/");
  await openForm(page);
  await field(page, "bets").fill("5");
  await changeGame("Plinko");
  await expect(page.getByRole("radio", { name: "Fija" })).toBeChecked();
  await page.getByRole("radio", { name: "Martingala" }).tap();
  await changeGame("Wheel");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Wheel");
  await expect(page.getByRole("radio", { name: "Martingala" })).toBeChecked();
});

test("the martingale that videos sell has its loss on the first screen, and in every picture", async ({
  page,
}) => {
  await page.goto(
    link("simulador/dice", { ...DICE, stake: 0.01, goal: 1, balance: 100, bets: 1000, system: "martingale" }),
  );
  await expectData(simulation(page), { state: "done" });
  const headline = simulation(page).getByRole("heading");
  await expect(headline).toContainText(
    /pierde: se pierde una sesión por cada 7[12] ganadas.*se lleva 81 ganancias.*en 5[01] sesiones/,
  );
  await expect(headline).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByTestId("sides")).toContainText(/pierden \$11\d.*ganan \$9[89]/);
  expect((await page.getByTestId("losing-path").boundingBox()).height).toBeGreaterThan(70);
});

test("saved strategies are pasted, chosen or dropped, and one of several is picked by its name", async ({
  page,
}) => {
  const strategy = (label, amount) => ({
    label,
    blocks: [afterBets("every", 1, "bet", "setAmount", amount)],
  });
  await page.goto(link("simulador/plinko", SHORT));
  await openForm(page);
  await page.getByText("Usar una estrategia guardada").tap();
  await field(page, "strategies").fill('[{"label":"cortada","blocks":[');
  await expect(page.getByRole("alert")).toContainText("está cortado");
  await field(page, "strategies").fill(JSON.stringify([strategy("Nada", 0), strategy("Todo", 9999)]));
  await tap(page, "Todo");
  await expectShares(page, { broke: 1 });
  await expect(page.getByText("Reglas leídas")).toBeVisible();
  await page.getByRole("radio", { name: "Fija" }).tap();
  await expect(page.getByText("Reglas leídas")).toHaveCount(0);
  await page
    .locator("[type=file]")
    .setInputFiles(
      archiveFile(
        "strategies.json",
        Buffer.from(`\ufeff${JSON.stringify([strategy("Nada", 0)])}`, "utf16le"),
      ),
    );
  await expectShares(page, { broke: 0 });
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "strategies.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    JSON.stringify(strategy("Todo", 9999)),
  );
  await expectShares(page, { broke: 1 });
});

test("a table of the player's own is typed row by row, and over 100 % is no casino's", async ({ page }) => {
  await page.goto(link("simulador/table", { prizes: "2:0.4", stake: 1, bets: 1 }));
  await openForm(page);
  await tap(page, "Añadir un premio");
  await page.getByLabel("Paga (×), 2").fill("2,5");
  await page.getByLabel("Probabilidad (%), 2").fill("70");
  await expect(page.getByRole("alert")).toContainText("más del 100");
  await page.getByLabel("Probabilidad (%), 2").fill("12,5");
  await expectShares(page, { ahead: 0.525 });
  await expect(simulation(page)).toContainText(/111,25.%.*Ningún casino/);
});

test("the pictures answer to a finger and have tables, a rare loss is the deepest bar, and a CSV has the percentiles", async ({
  page,
}) => {
  await page.goto(
    link("simulador/dice", { ...DICE, stake: 1, balance: 1023, goal: 1, bets: 99, system: "martingale" }),
  );
  await expectData(simulation(page), { state: "done" });
  const [course, endings] = await page.getByRole("slider").all();
  await course.tap({ position: { x: 1, y: 40 } });
  await expect(course).toHaveAttribute("aria-valuetext", /Tras 0 apuestas.*1\.023/);
  await endings.tap({ position: { x: 1, y: 40 } });
  await expect(endings).toHaveAttribute("aria-valuetext", /−\$1\.023$/);
  expect((await endings.locator(".fill-bad").boundingBox()).height).toBeGreaterThan(140);
  await page.getByText("Las gráficas, en tablas").tap();
  await expect(page.getByRole("table")).toHaveCount(3);
  const { data } = Papa.parse((await downloadText(page, page.getByText("Descargar los percentiles"))).trim());
  expect([data.length, data[50].slice(0, 2)]).toEqual([100, ["50", "1"]]);
});

test("a revealed seed plays the plan once, as node:crypto does, over the bands", async ({ page }) => {
  const plan = { stake: 1, bets: 200, balance: 50 };
  let nonce = 1;
  const draw = () =>
    Math.floor(
      (referenceWords({ serverSeed: BET.server, clientSeed: BET.client, nonce: nonce++ }, 1)[0] / 2 ** 32) *
        10_001,
    ) < 4950
      ? 2
      : 0;
  const { bets, net } = playLiterally({ ...plan, rules: rulesOfSystem("paroli", 1) }, draw);
  await page.goto(link("simulador/dice", { ...DICE, ...plan, system: "paroli" }));
  await openForm(page);
  await page.getByText("Probarlo con una semilla").tap();
  for (const [name, text] of Object.entries({ server: BET.server, client: BET.client, from: "1" }))
    await field(page, name).fill(text);
  await expect(page.getByTestId("real-run")).toContainText(
    `${net < 0 ? "−" : "+"}$${Math.abs(net)} tras ${bets} apuestas`,
  );
  await expect(page.getByTestId("real-path")).toHaveCount(1);
  await tap(page, "Ver cómo acaba");
  await expect(page.getByTestId("real-run")).toBeInViewport();
});

for (const [game, play] of Object.entries({
  dice: { ...DICE, rules: JSON.stringify([afterBets("every", 1, "bet", "switchOverUnder")]) },
  blackjack: { system: "martingale" },
  roulette: { chips: "colorRed:1,range0112:3", system: "martingale" },
})) {
  test(`each bet of a real run of ${game} opens in the verifier, with the same result`, async ({ page }) => {
    const seeds = { server: BET.server, client: BET.client, commitment: "ab".repeat(32), from: 3 };
    await page.goto(link(`simulador/${game}`, { ...play, stake: 4, bets: 4, balance: 500, ...seeds }));
    await expect(page.getByTestId("commitment")).toBeVisible();
    await expectData(page.getByTestId("commitment"), { verdict: "mismatch" });
    const rows = page.getByTestId("real-bets").getByRole("link");
    await expect(rows).toHaveCount(4);
    for (const place of [0, 1, 2, 3]) {
      const [, nonce, stake, sign, net] = /^(\d+) Apuesta de \$(\d+) (.?)\$(\d+)/.exec(
        await rows.nth(place).textContent(),
      );
      await rows.nth(place).tap();
      await expect(field(page, "nonce")).toHaveValue(nonce);
      const multiplier = Number(await page.getByTestId("payout").getAttribute("data-multiplier"));
      const stakes = 1 + (decodeURIComponent(page.url()).match(/double|split/g)?.length ?? 0);
      expect(stakes * stake * (multiplier - 1)).toBeCloseTo(sign === "−" ? -net : Number(net));
      await goBack(page);
    }
  });
}

test("long work firms up as it goes, Cancel keeps its figures and ends the workers, and Continue goes on", async ({
  page,
}) => {
  await page.goto(link("simulador/dice", { ...DICE, stake: 1, bets: 200_000 }));
  const margin = async () => Number((await simulation(page).getAttribute("data-margin")) ?? 1);
  await expect.poll(margin).toBeLessThan(1);
  await expect.poll(margin).toBeLessThan(await margin());
  await tap(page, "Cancelar");
  await expectData(simulation(page), { state: "cancelled" });
  await expect(simulation(page)).toContainText("cada recuento puede variar");
  await expect.poll(() => page.workers().length).toBe(0);

  const cancelledAt = await margin();
  await tap(page, "Continuar");
  await expect.poll(margin, { intervals: [20] }).not.toBe(cancelledAt);
  expect(await margin()).toBeLessThan(cancelledAt);
});

test("a failed worker is an error, never an answer", async ({ page }) => {
  await breakWorkersAfter(page, 1);
  await page.goto("simulador/");
  await expectData(simulation(page), { state: "failed" });
});

test("bad input is refused by name, with no answer", async ({ page }) => {
  const rules = (...list) => JSON.stringify(list);
  for (const [wrong, cause] of [
    [{ stake: 8 }, "mayor que el saldo"],
    [{ balance: "", system: "paroli" }, "hace falta un saldo"],
    [{ system: "fibonacci" }, "«fibonacci»"],
    [{ bets: 1_000_001 }, "1.000.000"],
    [{ rules: rules(afterBets("often", 1, "lose", "stop")) }, "«often»"],
    [{ rules: rules(onMoney("loss", "lowerThan", 1, "pray")) }, "«pray»"],
    [{ rules: rules(afterBets("every", 1, "lose", "switchOverUnder")) }, "solo Dice"],
    [{ rules: rules(...Array(501).fill(afterBets("every", 1, "lose", "stop"))) }, "más de 500"],
  ]) {
    await page.goto(link("simulador/plinko", { ...SHORT, ...wrong }));
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(simulation(page)).toHaveCount(0);
  }
});

test("the estimator, the verifier, the replay and the lock game each lead to their plan", async ({
  page,
}) => {
  for (const [from, name, plan, says] of [
    [
      link("estimador-rtp", { rtp: 94, bet: 1.125, spins: 80 }),
      "¿Cómo podrían acabar",
      /Siempre \$1,1250/,
      /costo: \$6 por cada \$100.*tragamonedas típica/,
    ],
    [
      link("verificar/mines", { ...BET, mines: 5, picks: "1,2", stake: 3 }),
      "Qué cuesta repetir",
      /\$3, con \$300.*Minas: 5.*1, 2/,
      /1,00.%/,
    ],
    [
      link("historial/dice", { ...BET, ...DICE, to: 49 }),
      "qué le haría a un saldo",
      /por debajo.*49,5/,
      /hasta 50 apuestas/,
    ],
    [link("cerraduras"), "100 rondas así", /Siempre 25, con 1\.000/, /4,00.%/],
  ]) {
    await page.goto(from);
    await page.getByRole("link", { name }).tap();
    await expect(page.getByTestId("plan-line")).toContainText(plan);
    await expect(page.locator("#answer")).toContainText(says);
    await expect(page.locator("#answer h2")).toBeInViewport();
  }
});
