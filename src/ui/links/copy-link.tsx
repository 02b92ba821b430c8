import type { ReactNode } from "react";
import { useLanguage, useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import { CopyButton } from "../controls/copy-button.tsx";
import { hrefOf, useRoute } from "./route-store.ts";
import { siteAddress, useSiteRoot } from "./site-root.ts";

export function CopyLink(): ReactNode {
  const words = useWords(formWords);
  const { root } = useSiteRoot();
  const href = hrefOf(useRoute(), useLanguage(), root);
  const link = root === undefined ? siteAddress() + href : href;
  return <CopyButton text={link} label={words.copyLink} done={words.linkCopied} icon="link" />;
}
