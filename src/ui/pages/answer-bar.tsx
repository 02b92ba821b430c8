import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { Icon } from "../controls/icon.tsx";
import { WholeSums } from "../controls/whole-sums.tsx";
import { ANSWER_ID, goToAnswer } from "./answer-area.tsx";

/** The answer counts as in sight while this many pixels of its beginning could be. */
const FIRST_LINES = 160;

function placeOfAnswer(): "above" | "below" | undefined {
  const { top = 0 } = document.getElementById(ANSWER_ID)?.getBoundingClientRect() ?? {};
  if (top > innerHeight - FIRST_LINES) return "below";
  return top < -FIRST_LINES / 4 ? "above" : undefined;
}

/**
 * The answer in a few words, and the way to it, while it is out of sight: below a phone's form, or scrolled away
 * beside a desktop's form that is being used.
 */
export function AnswerBar({ text }: { text: string }): ReactNode {
  const [place, setPlace] = useState<ReturnType<typeof placeOfAnswer>>();

  useEffect(() => {
    const look = (): void => setPlace(placeOfAnswer());
    const sizes = new ResizeObserver(look);
    sizes.observe(document.body);
    addEventListener("scroll", look);
    return () => {
      sizes.disconnect();
      removeEventListener("scroll", look);
    };
  }, []);

  if (!place) return null;
  return (
    <button
      type="button"
      data-testid="answer-bar"
      className={`fixed inset-x-0 bottom-0 z-5 min-h-14 items-center justify-center gap-3 border-t border-accent bg-accent-soft px-4 py-1.5 text-left text-sm font-semibold print:hidden ${place === "below" ? "flex" : "hidden lg:[:focus-within+#answer_&]:flex lg:focus:flex"}`}
      onClick={goToAnswer}
    >
      <span>
        <WholeSums text={text} />
      </span>
      <Icon name="down" className={`text-accent ${place === "above" ? "rotate-180" : ""}`} />
    </button>
  );
}
