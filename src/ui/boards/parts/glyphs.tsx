/** Small drawings of our own, on a 48-unit square. Each uses the fill that it is given, outlined in `night`. */
import type { ReactNode } from "react";
import { HUES, type Hue } from "./hues.ts";

/** A filled outline, then lines drawn over it. */
const GLYPHS = {
  gem: ["M14 9h20l9 11-19 21L5 20Z", "M5 20h38M18 9l-3 11 9 21 9-21-3-11"],
  hexagon: ["M24 5l17 9.5v19L24 43 7 33.5v-19Z", "M24 14l9 5v10l-9 5-9-5V19Z"],
  triangle: ["M24 6l20 34H4Z", "M24 20l8 14H16Z"],
  square: ["M13 7h22l6 6v22l-6 6H13l-6-6V13Z", "M16 16h16v16H16Z"],
  rhombus: ["M24 4l17 20-17 20L7 24Z", "M24 15l8 9-8 9-8-9Z"],
  drop: ["M24 4c9 11 14 18 14 26a14 14 0 0 1-28 0c0-8 5-15 14-26Z", "M17 30a7 7 0 0 0 7 7"],
  orb: ["M24 6a18 18 0 1 0 .01 0Z", "M24 15a9 9 0 1 0 .01 0"],
  star: ["M24 4l6 13.5 14.5 1.5-11 10 3 14.5L24 36l-12.5 7.5 3-14.5-11-10L18 17.5Z", ""],
  moon: ["M30 6a18 18 0 1 0 12 27A16 16 0 0 1 30 6Z", ""],
  fan: ["M24 42 4 18a27 27 0 0 1 40 0Z", "M24 42 14 11m10 31V9m0 33 10-31"],
  mine: ["M22 14a14 14 0 1 0 .01 0Z", "M31 17l4-5c2-3 5-2 6-1m0-6v2m4 3h-2M14 28a8 8 0 0 1 6-7"],
  egg: ["M24 5c8 0 15 14 15 23a15 15 0 0 1-30 0c0-9 7-23 15-23Z", "M10 27l7-5 7 6 7-6 7 5"],
  balloon: [
    "M24 4c8 0 14 6 14 14s-7 15-12 17l2 3h-8l2-3c-5-2-12-9-12-17S16 4 24 4Z",
    "M24 38c-3 3 3 4 0 7M16 17a8 8 0 0 1 6-7",
  ],
  chicken: [
    "M6 19l9 5h8v-9a7 7 0 0 1 14-1l6 3-6 2c3 12-4 19-14 19S7 31 6 19Z",
    "M31 14v.5M27 8V4m5 4 2-4M20 38v6h3m3-6v6h3M15 29c3 4 8 4 11 0",
  ],
  burst: ["M24 4l5 11 12-5-5 12 9 6-12 3 2 13-11-8-10 8 1-13-12-4 10-6L8 9l11 6Z", ""],
  mole: ["M9 42V24a15 15 0 0 1 30 0v18Z", "M18 22v1m12-1v1M21 29h6l-3 3ZM14 30l-8-2m8 6H6m28-4 8-2m-8 6h8"],
  snake: [
    "M5 40c5-6 26 0 26-5S10 34 10 22c0-8 9-9 15-10 0-8 16-8 16 0s-10 6-14 7-10 0-10 4c0 5 22 1 22 12 0 13-24 6-34 5Z",
    "M35 11v.5M41 13l5 2",
  ],
  heads: ["M24 4a20 20 0 1 0 .01 0Z", "M24 13a6 6 0 1 0 .01 0M13 37c2-11 20-11 22 0"],
  tails: ["M24 4a20 20 0 1 0 .01 0Z", "M24 13v22M13 24h22"],
  rock: ["M13 13l15-5 13 11 2 14-11 8H13L5 29Z", "M13 13l7 12 21-6M20 25l-7 16m7-16 12 16"],
  paper: ["M11 5h18l9 9v29H11Z", "M29 5v9h9M17 22h15m-15 7h15m-15 7h9"],
  scissors: [
    "M14 30a7 7 0 1 0 .01 0ZM34 30a7 7 0 1 0 .01 0ZM14 31 36 3c3 10-4 20-15 31ZM27 34C16 23 9 13 12 3l22 28Z",
    "",
  ],
  chest: [
    "M6 22a12 12 0 0 1 12-12h12a12 12 0 0 1 12 12v18H6Z",
    "M6 24h14m8 0h14M20 20h8v10h-8ZM14 11v29m20-29v29",
  ],
  ingot: ["M12 15h24l8 19H4Z", "M12 15l3 12h18l3-12M4 34l11-7m29 7-11-7"],
  helmet: [
    "M4 40l7-13a13 13 0 0 1 8-11L12 4l12 9 12-9-7 12a13 13 0 0 1 8 11l7 13-11-3v-8H15v8Z",
    "M11 27h26M20 34h1m6 0h1M19 41h10",
  ],
  lion: [
    "M24 3l6 4 8 1 2 7 5 6-3 7v8l-7 3-5 6-6-2-6 2-5-6-7-3v-8l-3-7 5-6 2-7 8-1Z",
    "M24 12c8 0 11 6 10 13s-5 12-10 12-9-5-10-12 2-13 10-13M19 21v1m10-1v1M21 27h6l-3 3v3",
  ],
  cheetah: [
    "M9 17C4 6 16 4 18 11h12c2-7 14-5 9 6 4 14-5 25-15 25S5 31 9 17Z",
    "M17 22l3 1-2 11m13-12-3 1 2 11M22 31h4l-2 3ZM21 16h.1M27 16h.1M13 28h.1M35 28h.1",
  ],
  elephant: [
    "M17 11C2 2-1 30 15 30l5 3v8c0 5 12 5 12-1l-4-1v-6l5-3C49 30 46 2 31 11c-4-3-10-3-14 0Z",
    "M17 11c-4 6-4 13-2 19m16-19c4 6 4 13 2 19M20 20v1m8-1v1",
  ],
  crocodile: [
    "M3 20c3-9 11-12 15-3l21 2c2-4 6-2 6 2v5L20 29l23 3c0 5-14 7-40 6Z",
    "M13 18v1M24 28l2 2 3-2 3 3 3-4 3 4 3-4",
  ],
  rhino: [
    "M4 16l3-9 7 7c6 0 10 2 13 6l4-6 2 9 3 1c3-4 5-9 5-15 5 8 4 16 2 21 2 8-6 12-15 9S8 40 4 34Z",
    "M19 24v1m14 10 8 1",
  ],
  penguin: [
    "M24 4c8 0 11 6 11 14l8 14-7-3c0 8-4 14-12 14s-12-6-12-14l-7 3 8-14c0-8 3-14 11-14Z",
    "M20 13v1m8-1v1M21 18h6l-3 4ZM18 40c-3-18 15-18 12 0",
  ],
} as const;

export type GlyphName = keyof typeof GLYPHS;

export function GlyphShape({ name, hue }: { name: GlyphName; hue: Hue }): ReactNode {
  const [outline, lines] = GLYPHS[name];
  return (
    <g strokeWidth="2" strokeLinecap="round" strokeLinejoin="round" className="stroke-night">
      <path d={outline} className={HUES[hue]} />
      <path d={lines} fill="none" />
    </g>
  );
}

export function Glyph({
  className = "w-3/5",
  ...shape
}: {
  name: GlyphName;
  hue: Hue;
  className?: string;
}): ReactNode {
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true" className={`shrink-0 ${className}`}>
      <GlyphShape {...shape} />
    </svg>
  );
}
