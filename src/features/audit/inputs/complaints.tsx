import type { ReactNode } from "react";
import { useFirstOf } from "../../../ui/controls/lists.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";

/** On a phone, more would push the answer off the screen. */
const AT_FIRST = 4;

export function Complaints({ messages }: { messages: readonly string[] }): ReactNode {
  const [shown, more] = useFirstOf(messages, AT_FIRST);
  if (messages.length === 0) return null;
  return (
    <Notice tone="warn" role="alert">
      {shown.map((message, index) => (
        <p key={index} className="wrap-anywhere">
          {message}
        </p>
      ))}
      {more}
    </Notice>
  );
}
