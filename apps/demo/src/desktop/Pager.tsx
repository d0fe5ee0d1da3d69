import type { ReactElement } from 'react';
import { useText } from '../text/useText.js';

interface PagerProps {
  /** Counted from 1. */
  page: number;
  hasMore: boolean;
  onChange(page: number): void;
}

export function Pager({ page, hasMore, onChange }: PagerProps): ReactElement | null {
  const { pager: text } = useText();
  if (page === 1 && !hasMore) return null;
  // Not `disabled`, which would drop the focus at either end.
  const button = (label: string, step: number, canGo: boolean): ReactElement => (
    <button
      type="button"
      className="button"
      aria-disabled={!canGo}
      onClick={() => canGo && onChange(page + step)}
    >
      {label}
    </button>
  );
  return (
    <div className="row pager">
      {button(text.previous, -1, page > 1)}
      <span role="status">{text.page(page)}</span>
      {button(text.next, 1, hasMore)}
    </div>
  );
}
