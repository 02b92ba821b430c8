import type { ReactNode } from "react";
import { Glyph, type GlyphName } from "./glyphs.tsx";
import type { Hue } from "./hues.ts";

export const TILE = "relative flex flex-col items-center justify-center rounded-lg";
export const PICKED = "ring-3 ring-accent ring-offset-2 ring-offset-surface";

export function Corner({ children }: { children: ReactNode }): ReactNode {
  return <span className="absolute top-0.5 left-1.5 text-[0.6875rem] font-normal">{children}</span>;
}

export interface Token {
  readonly glyph: GlyphName;
  readonly hue: Hue;
  readonly caption: ReactNode;
  readonly corner?: ReactNode;
  readonly raised?: boolean;
}

const COLUMNS = {
  3: "grid-cols-3 max-w-md",
  5: "grid-cols-5 max-w-lg",
  10: "grid-cols-5 @lg:grid-cols-10",
} as const;

interface TokensProps {
  tokens: readonly Token[];
  columns: keyof typeof COLUMNS;
  /** Makes each piece a button, pressed while it is raised. */
  onTouch?(index: number): void;
}

/** Pieces in the order in which they were drawn, each named under its picture. */
export function Tokens({ tokens, columns, onTouch }: TokensProps): ReactNode {
  const Piece = onTouch ? "button" : "div";
  return (
    <ol className={`mx-auto grid w-full gap-1.5 ${COLUMNS[columns]}`}>
      {tokens.map(({ glyph, hue, caption, corner, raised }, index) => (
        <li key={index}>
          <Piece
            {...(onTouch && { type: "button", "aria-pressed": raised, onClick: () => onTouch(index) })}
            className={`${TILE} size-full justify-start! gap-1 pt-4 pb-1.5 text-center ${columns === 3 ? "text-sm" : "text-xs"} ${raised ? "bg-accent-soft font-bold ring-2 ring-accent ring-inset" : "bg-sunken"}`}
          >
            {corner !== undefined && <Corner>{corner}</Corner>}
            <Glyph name={glyph} hue={hue} />
            <span>{caption}</span>
          </Piece>
        </li>
      ))}
    </ol>
  );
}
