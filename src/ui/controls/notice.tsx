import type { ComponentProps, ReactNode } from "react";
import type { Tone } from "../../reports/statement.ts";
import { Icon, type IconName } from "./icon.tsx";

export const TONES: Record<Tone, { icon: IconName; box: string; text: string }> = {
  good: { icon: "check", box: "bg-good-soft", text: "text-good" },
  bad: { icon: "cross", box: "bg-bad-soft", text: "text-bad" },
  warn: { icon: "alert", box: "bg-warn-soft", text: "text-warn" },
  info: { icon: "info", box: "bg-accent-soft", text: "text-accent" },
};

export function Notice({ tone, title, children, ...box }: { tone: Tone } & ComponentProps<"div">): ReactNode {
  const style = TONES[tone];
  return (
    <div {...box} className={`flex gap-2.5 rounded-xl p-3.5 ${style.box}`}>
      <Icon name={style.icon} className={`${title ? "mt-0.5" : ""} ${style.text}`} />
      <div className="flex min-w-0 flex-1 flex-col gap-1.5 text-sm">
        {title && <p className={`text-base font-semibold ${style.text}`}>{title}</p>}
        {children}
      </div>
    </div>
  );
}
