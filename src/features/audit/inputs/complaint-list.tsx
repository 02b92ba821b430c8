import type { ReactNode } from "react";
import { useFirstOf } from "../../../ui/controls/list-views.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";

/** On a phone, more would push the answer off the screen. */
const AT_FIRST = 4;

interface ComplaintsProps<Item> {
  complaints: readonly Item[];
  /** What the player can do about one. */
  actionFor?(complaint: Item): ReactNode;
}

export function Complaints<Item extends { text: string }>({
  complaints,
  actionFor,
}: ComplaintsProps<Item>): ReactNode {
  const [shown, more] = useFirstOf(complaints, AT_FIRST);
  if (complaints.length === 0) return null;
  return (
    <Notice tone="warn" role="alert">
      {shown.map((complaint, index) => (
        <div key={index}>
          <p className="wrap-anywhere">{complaint.text}</p>
          {actionFor?.(complaint)}
        </div>
      ))}
      {more}
    </Notice>
  );
}
