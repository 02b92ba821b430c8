/** What the player enters in a prerendered page before React is listening. Nothing of it may be lost. */
import { useRoute } from "../links/route-store.ts";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface Entry {
  readonly value: string;
  readonly caret: number | null;
}

const entries = new Map<string, Entry>();
/** The page that they were entered in, which the player may leave before its code comes. */
let enteredIn = "";

const controls = (): Control[] => [...document.querySelectorAll<Control>("input, textarea, select")];
const isTickable = (control: Control): control is HTMLInputElement =>
  control.type === "checkbox" || control.type === "radio";
/** Not the element itself, which is replaced if the link names another page than the prerendered one. */
const keyOf = (control: Control): string =>
  (control.dataset.testid ?? control.name) + (control.type === "radio" ? control.value : "");

function isChanged(control: Control): boolean {
  if (control instanceof HTMLSelectElement) return !control.selectedOptions[0]?.defaultSelected;
  return isTickable(control)
    ? control.checked && !control.defaultChecked
    : control.value !== control.defaultValue;
}

function noteEntries(): void {
  entries.clear();
  for (const control of controls().filter(isChanged)) {
    entries.set(keyOf(control), {
      value: control.value,
      caret: "selectionEnd" in control ? control.selectionEnd : null,
    });
  }
}

function enter(control: Control, { value, caret }: Entry): void {
  if (isTickable(control)) {
    control.checked = false;
    control.click();
    return;
  }
  if (control.type !== "file") {
    // React ignores an event unless the value differs from the last that went through the element's own setter.
    control.value = `${value} `;
    Reflect.set(Object.getPrototypeOf(control), "value", value, control);
  }
  control.dispatchEvent(new Event("change", { bubbles: true }));
  if (control === document.activeElement && "setSelectionRange" in control && caret !== null)
    control.setSelectionRange(caret, caret);
}

export function watchEarlyInput(): void {
  enteredIn = useRoute.getState().page;
  noteEntries();
  document.addEventListener("input", noteEntries, true);
}

/** Enters it all again, now that the page can hear it. */
export function repeatEarlyInput(): void {
  document.removeEventListener("input", noteEntries, true);
  if (useRoute.getState().page !== enteredIn) return;
  for (const [key, entry] of entries) {
    const control = controls().find((each) => keyOf(each) === key);
    if (control) enter(control, entry);
  }
  entries.clear();
}
