import type { ComponentProps, ReactNode } from "react";

export function Checkbox({
  onCheck,
  children,
  ...input
}: { onCheck(checked: boolean): void } & ComponentProps<"input">): ReactNode {
  return (
    <label className="-my-2 flex min-h-11 items-center gap-2.5 text-sm">
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-accent"
        {...input}
        onChange={({ target }) => onCheck(target.checked)}
      />
      {children}
    </label>
  );
}
