import { Component, type ReactNode, useEffect } from "react";
import { useWords } from "../../i18n/language.ts";
import { shellWords } from "../../i18n/messages/shell-words.ts";
import { linkTo } from "../../input/route.ts";
import { Notice } from "../controls/notice.tsx";
import { Link } from "../links/link.tsx";
import { useRoute } from "../links/route-store.ts";
import { finishOpening } from "./opening.ts";

function Failure(): ReactNode {
  const words = useWords(shellWords);
  useEffect(finishOpening, []);
  return (
    <Notice tone="warn" title={words.failed} role="alert">
      <p>{words.failedHelp}</p>
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button" onClick={() => location.reload()}>
          {words.reload}
        </button>
        <Link className="button" to={linkTo("verificar")}>
          {words.goHome}
        </Link>
      </div>
    </Notice>
  );
}

/** Shows a message in place of whatever throws, and tries again when the link changes. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };
  #unsubscribe: (() => void) | undefined;

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidMount(): void {
    this.#unsubscribe = useRoute.subscribe(() => this.state.failed && this.setState({ failed: false }));
  }

  override componentWillUnmount(): void {
    this.#unsubscribe?.();
  }

  override render(): ReactNode {
    return this.state.failed ? <Failure /> : this.props.children;
  }
}
