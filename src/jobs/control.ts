import { InputError } from "../engine/errors.ts";

export interface JobProgress {
  readonly done: number;
  /** For a chain, the most steps that it could take. For a simulation, 100. */
  readonly total: number;
}

export interface JobControl {
  /** Aborting rejects the job with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: JobProgress) => void) | undefined;
}

export function checkControl<Control extends JobControl>(given: Control): Control {
  const control = { ...given };
  if (
    given instanceof AbortSignal ||
    !(control.signal === undefined || control.signal instanceof AbortSignal)
  )
    throw new InputError("signal", "wrong-type", "{ signal: AbortSignal }");
  if (!(control.onProgress === undefined || typeof control.onProgress === "function"))
    throw new InputError("onProgress", "wrong-type", "function");
  return control;
}

/** Lets the rest of the program run, since only then can it abort. */
export async function takeTurn(signal?: AbortSignal): Promise<void> {
  await new Promise((resume) => setTimeout(resume));
  signal?.throwIfAborted();
}
