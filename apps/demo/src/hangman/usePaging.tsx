import { type ReactNode, useState } from 'react';
import { useHangmanText } from './useHangmanText.js';

const PAGE_SIZE = 100;

/** The first rows of a table that may be very long, and the button that shows more. */
export function usePaging<T>(rows: readonly T[]): { shown: readonly T[]; more: ReactNode } {
  const text = useHangmanText();
  const [count, setCount] = useState(PAGE_SIZE);
  return {
    shown: rows.slice(0, count),
    more: rows.length > count && (
      <button type="button" className="button" onClick={() => setCount(count * 2)}>
        {text.showMore(rows.length - count)}
      </button>
    ),
  };
}
