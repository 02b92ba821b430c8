import type { ReactNode } from "react";

/** Each entry is a name, and the classes that draw its key. */
export function Legend({
  entries,
}: {
  entries: readonly (readonly [name: string, key: string])[];
}): ReactNode {
  return (
    <ul className="mt-2 flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
      {entries.map(([name, key]) => (
        <li key={name} className="flex items-center gap-1.5">
          <span className={`w-4 ${key}`} />
          {name}
        </li>
      ))}
    </ul>
  );
}
