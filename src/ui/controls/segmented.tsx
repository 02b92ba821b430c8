import { type ReactNode, useId } from "react";

interface SegmentedProps<T> {
  legend: string;
  values: readonly T[];
  value: T | undefined;
  onChoose(value: T): void;
  nameOf?(value: T): string;
  disabled?: boolean;
}

/** Radio buttons, drawn as one row of buttons. */
export function Segmented<T>({
  legend,
  values,
  value,
  onChoose,
  nameOf = String,
  disabled,
}: SegmentedProps<T>): ReactNode {
  const name = useId();
  return (
    <fieldset disabled={disabled} className="min-w-0 disabled:opacity-60">
      <legend className="mb-1 text-sm font-medium">{legend}</legend>
      <div className="flex gap-1.5 max-[20rem]:flex-wrap">
        {values.map((choice) => (
          <label
            key={String(choice)}
            className="button relative flex-1 px-1 text-center outline-offset-2 outline-accent has-checked:border-accent has-checked:bg-accent-soft has-checked:font-bold has-checked:text-accent has-checked:ring-1 has-checked:ring-accent has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              value={String(choice)}
              checked={choice === value}
              onChange={() => onChoose(choice)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {nameOf(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
