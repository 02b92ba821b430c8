import { at } from "../lists.ts";
import type { Doubt, DoubtCode } from "../model/doubts.ts";
import type { Payout } from "../model/prizes.ts";
import { doubtsOf } from "../model/settlement.ts";

/** One operation on the way from a 32-bit word to its share of the result. */
export type Step =
  | { readonly kind: "pick"; readonly size: number; readonly position: number }
  | { readonly kind: "item" | "take"; readonly position: number; readonly item: number | string }
  | { readonly kind: "means"; readonly item: string }
  | { readonly kind: "row"; readonly above: number; readonly upTo: number; readonly multiplier: number }
  | { readonly kind: "formula"; readonly text: string };

export interface Part {
  readonly name: "round" | "level" | "spin";
  readonly number: number;
}

export interface Reading {
  readonly word: number;
  /** Set on the first reading of each round, level or spin. */
  readonly opens: Part | undefined;
  readonly steps: Step[];
}

/** The working of one bet, written down while the game plays it, so it cannot disagree with the result. */
export class Trace {
  /** Each HMAC used, in hexadecimal. */
  readonly blocks: string[] = [];
  readonly readings: Reading[] = [];
  /** Arithmetic that combines several readings. */
  readonly conclusions: string[] = [];
  readonly doubts: Doubt[] = [];
  #opening: Part | undefined;

  block(words: Int32Array): void {
    this.blocks.push(Array.from(words, wordToHex).join(""));
  }

  begin(name: Part["name"], number: number): void {
    this.#opening = { name, number };
  }

  read(word: number): void {
    this.readings.push({ word, opens: this.#opening, steps: [] });
    this.#opening = undefined;
  }

  step(step: Step): void {
    at(this.readings, this.readings.length - 1).steps.push(step);
  }

  formula(text: string): void {
    this.step({ kind: "formula", text });
  }

  conclude(text: string): void {
    this.conclusions.push(text);
  }

  doubt(code: DoubtCode, ...figures: number[]): void {
    if (!this.doubts.some((doubt) => doubt.code === code)) this.doubts.push({ code, figures });
  }

  /** Passes on what is unconfirmed in a prize that the outcome itself states. */
  doubtOf(payout: Payout): void {
    for (const { code, figures } of doubtsOf(payout)) this.doubt(code, ...figures);
  }
}

export function wordToHex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, "0");
}
