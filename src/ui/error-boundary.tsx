import { Component, type ReactNode } from "react";
import { useWords } from "../i18n/language.ts";
import { shellWords } from "../i18n/messages/shell.ts";
import { Notice } from "./notice.tsx";
import { linkTo } from "./route.ts";

function Failure(): ReactNode {
  const words = useWords(shellWords);
  return (
    <Notice tone="warn" title={words.failed} role="alert">
      <p>{words.failedHelp}</p>
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button" onClick={() => location.reload()}>
          {words.reload}
        </button>
        <a className="button" href={linkTo("verificar")}>
          {words.goHome}
        </a>
      </div>
    </Notice>
  );
}

interface Props {
  /** When this changes, the children get another try. */
  retryOn: unknown;
  children: ReactNode;
}

export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate({ retryOn }: Props): void {
    if (this.state.failed && retryOn !== this.props.retryOn) this.setState({ failed: false });
  }

  override render(): ReactNode {
    return this.state.failed ? <Failure /> : this.props.children;
  }
}
