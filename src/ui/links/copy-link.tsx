import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/forms.ts";
import { fragmentOf } from "../../input/fragment.ts";
import { CopyButton } from "../controls/copy-button.tsx";
import { siteAddress, useRoute } from "./route.ts";

export function CopyLink(): ReactNode {
  const words = useWords(formWords);
  const link = siteAddress() + fragmentOf(useRoute());
  return <CopyButton text={link} label={words.copyLink} done={words.linkCopied} icon="link" />;
}
