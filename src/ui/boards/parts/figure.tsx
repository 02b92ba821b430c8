import type { ReactNode } from "react";

interface FigureProps {
  label: string;
  viewBox: string;
  className?: string;
  children: ReactNode;
}

/** A drawn board. Its text is centred on the coordinates given. */
export function Figure({ label, viewBox, className = "max-w-sm", children }: FigureProps): ReactNode {
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={viewBox}
      textAnchor="middle"
      className={`mx-auto w-full font-semibold [&_text]:[dominant-baseline:central] ${className}`}
    >
      {children}
    </svg>
  );
}

/** The point at `radius` from the origin, `turns` clockwise from the top. */
export function polar(radius: number, turns: number): { x: number; y: number } {
  return { x: radius * Math.sin(turns * 2 * Math.PI), y: -radius * Math.cos(turns * 2 * Math.PI) };
}

/** The path of a ring's sector, less than half a turn wide. */
export function sector(inner: number, outer: number, from: number, to: number): string {
  const point = (radius: number, turns: number): string => Object.values(polar(radius, turns)).join(" ");
  const out = `M${point(outer, from)}A${outer} ${outer} 0 0 1 ${point(outer, to)}`;
  return `${out}L${point(inner, to)}A${inner} ${inner} 0 0 0 ${point(inner, from)}Z`;
}
