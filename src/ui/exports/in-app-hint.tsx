import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { taskWords } from "../../i18n/messages/task-words.ts";
import { Notice } from "../controls/notice.tsx";

/** Apps that name themselves, Android's WebView, and on iOS whatever does not claim to be Safari. */
const IN_APP =
  /FBAN|FBAV|Instagram|Telegram|TikTok|musical_ly|Snapchat|Line\/|; wv\)|(iPhone|iPad)(?!.*Safari)/;

/** The browsers inside apps often ignore downloads and printing, and give no sign of it. */
export function InAppHint(): ReactNode {
  const words = useWords(taskWords);
  if (!IN_APP.test(navigator.userAgent)) return null;
  return (
    <Notice tone="info" data-testid="in-app">
      {words.inApp}
    </Notice>
  );
}
