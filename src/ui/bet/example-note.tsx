import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import { pickParams } from "../../input/route.ts";
import { Link } from "../links/link.tsx";
import { useRoute } from "../links/route-store.ts";
import { goToHeading } from "../pages/page.tsx";

/** While the seed or the round is the example's, its green tick must not be taken for the player's own. */
export function ExampleNote(): ReactNode {
  const words = useWords(formWords);
  const route = useRoute();
  if (!route.params.example) return null;
  return (
    <p className="-my-2 flex flex-wrap items-center gap-x-3 text-sm" data-testid="example-note">
      <strong>{words.isExample}</strong>
      <Link
        className="link py-3"
        to={{ ...route, params: pickParams(route.params, ["lang"]) }}
        onClick={goToHeading}
      >
        {words.leaveExample}
      </Link>
    </p>
  );
}
