import { Component, type ReactElement, type ReactNode, Suspense } from 'react';
import { useText } from '../text/useText.js';

export function Loading(): ReactElement {
  return (
    <p className="window message" role="status">
      {useText().loading}
    </p>
  );
}

function Failure(): ReactElement {
  const text = useText();
  return (
    <div className="window message">
      <p role="alert">{text.pageFailed}</p>
      <button type="button" className="button" onClick={() => location.reload()}>
        {text.reload}
      </button>
    </div>
  );
}

/** Shows that a page is loading, or that it could not be, while the taskbar keeps working. */
export class PageBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (this.state.hasFailed) return <Failure />;
    return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
  }
}
