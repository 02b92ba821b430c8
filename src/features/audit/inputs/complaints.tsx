import type { ReactNode } from "react";
import { useFirstOf } from "../../../ui/controls/lists.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";

export function Complaints({ messages }: { messages: readonly string[] }): ReactNode {
  const [shown, more] = useFirstOf(messages, 10);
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
