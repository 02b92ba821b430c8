import type { ReactNode } from "react";
import { useFirstOf } from "../../../ui/controls/list-views.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";

/** On a phone, more would push the answer off the screen. */
const AT_FIRST = 4;

export function Complaints({ complaints }: { complaints: readonly string[] }): ReactNode {
  const [shown, more] = useFirstOf(complaints, AT_FIRST);
  if (complaints.length === 0) return null;
  return (
    <Notice tone="warn" role="alert">
      {shown.map((complaint, index) => (
        <p key={index} className="wrap-anywhere">
          {complaint}
        </p>
      ))}
      {more}
    </Notice>
  );
}
