import { Component, type ReactElement, type ReactNode, Suspense } from 'react';
import { Button } from './Button.js';
import { useText } from './locales/en.js';

export function Loading(): ReactElement {
  return (
    <p className="message" role="status">
      {useText().loading}
    </p>
  );
}

export function Failure(): ReactElement {
  const text = useText();
  return (
    <div className="message">
      <p role="alert">{text.pageFailed}</p>
      <Button onClick={() => location.reload()}>{text.reload}</Button>
    </div>
  );
}

/** Shows that a page is loading, or that it could not be, while the taskbar keeps working. */
export class PageBoundary extends Component<
  { children: ReactNode; isQuiet?: boolean },
  { hasFailed: boolean }
> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (this.state.hasFailed) return <Failure />;
    return <Suspense fallback={!this.props.isQuiet && <Loading />}>{this.props.children}</Suspense>;
  }
}
