import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ALL_RECORDS, ALL_SEEDS } from "../../src/engine/audit/records.fixtures.ts";
import { BET, CRASH_602162, link, PASTED_BET } from "../support/bets.ts";
import { BROWSERS } from "./browsers.ts";

const folder = mkdtempSync(join(tmpdir(), "cotejo-engines-"));
const [DAY, ZIP] = ["day.json", "days.zip"].map((name) => join(folder, name));
writeFileSync(DAY, JSON.stringify(ALL_RECORDS.slice(0, 7)));
writeFileSync(ZIP, zipSync({ "day.json": Buffer.from(JSON.stringify(ALL_RECORDS.slice(7))) }));

const server = await preview({ preview: { port: 0, host: "127.0.0.1" } });
const SITES = { http: server.resolvedUrls.local[0], file: pathToFileURL(resolve("dist/cotejo.html")).href };

afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

const byId = (id) => `[data-testid="${id}"]`;

describe.each(Object.keys(BROWSERS).flatMap((name) => Object.keys(SITES).map((site) => [name, site])))(
  "%s, over %s",
  (name, site) => {
    const browser = {};
    beforeAll(async () => {
      Object.assign(browser, await BROWSERS[name]());
      return () => browser.close();
    });

    /** Waits for an element's text and data attributes to be as given. */
    function shows(id, expected) {
      const read = (selector) => {
        const element = document.querySelector(selector);
        return { text: element?.textContent, ...element?.dataset };
      };
      return expect.poll(() => browser.run(read, byId(id)), { timeout: 30_000 }).toMatchObject(expected);
    }
    const press = (selector) => browser.run((found) => document.querySelector(found).click(), selector);

    /** As a paste does: all at once. */
    function fill(id, text) {
      const enter = (selector, value) => {
        const element = document.querySelector(selector);
        Object.getOwnPropertyDescriptor(Object.getPrototypeOf(element), "value").set.call(element, value);
        element.dispatchEvent(new Event("input", { bubbles: true }));
      };
      return browser.run(enter, byId(id), text);
    }

    async function open(fragment, id) {
      await browser.open(SITES[site] + fragment);
      await shows(id, { testid: id });
    }

    test("a paste verifies a bet, and after 1,100 steps of the nonce a reload shows the same one", async () => {
      await open("", "paste-box");
      await fill("paste-box", PASTED_BET);
      await shows("outcome-json", { text: '{"roll":59.67}' });
      await shows("commitment", { verdict: "match" });
      await browser.run(async () => {
        for (let step = 0; step < 1100; step++)
          await document.querySelector('[title="Nonce siguiente"]').click();
      });
      await expect.poll(() => browser.run(() => location.hash), { timeout: 5000 }).toContain("nonce=1103");
      await browser.reload();
      await shows("commitment", { verdict: "match" });
      expect(await browser.run(() => document.querySelector('[name="nonce"]').value)).toBe("1103");
      expect(await browser.run(() => document.getElementById("too-old").offsetHeight)).toBe(0);
    });

    test.runIf(site === "http")("a real address comes to life, and opens again once installed", async () => {
      await open(`en/verificar/roulette/#${new URLSearchParams(BET)}`, "result");
      const worker = () => browser.run(() => navigator.serviceWorker.controller?.state);
      await expect.poll(worker, { timeout: 30_000 }).toBe("activated");
      await browser.reload();
      await shows("outcome-json", { text: '{"pocket":22}' });
    });

    test("a round is found in its chain", async () => {
      await open(link("verificar/crash", { hash: CRASH_602162 }), "chain");
      await shows("chain", { round: "602162" });
    });

    test("a replay finds a nonce", async () => {
      await open(link("historial/dice", { ...BET, to: 5, seen: 59.67 }), "replay-summary");
      await shows("replay-summary", { state: "done", matches: "1" });
    });

    test("the estimator answers", async () => {
      await open(link("estimador-rtp"), "estimator-rtp");
      await fill("estimator-rtp", "94");
      await press('[type="submit"]');
      await shows("expected-loss", { text: "60,00" });
    });

    test("the simulator answers its worked plan, and another at one touch", async () => {
      await open(link("simulador/dice"), "simulation");
      await shows("simulation", { state: "done", broke: expect.stringMatching(/^0\.9[34]/) });
      await press('[value="flat"]');
      await shows("simulation", { state: "done", ahead: expect.stringMatching(/^0\.3[56]/) });
    });

    test("a lock round is played", async () => {
      await open(link("cerraduras"), "lock-start");
      await press(byId("lock-start"));
      await shows("lock-status", { text: expect.stringContaining("Retorno bruto") });
    });

    test("the audit reads a file and a zip, and keeps them across a reload", async () => {
      await open(link("auditoria"), "audit-keep");
      await press(byId("audit-keep"));
      await fill("audit-seeds", ALL_SEEDS);
      await browser.upload(byId("audit-files"), DAY);
      await shows("audit-summary", { state: "done", verified: "7" });
      await browser.upload(byId("audit-files"), ZIP);
      await shows("audit-summary", { state: "done", verified: "15" });
      await shows("audit-keep", { saved: "true" });
      await browser.reload();
      await shows("audit-summary", { state: "done", verified: "15" });
    });
  },
);
