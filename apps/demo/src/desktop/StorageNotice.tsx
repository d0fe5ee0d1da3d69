import type { ReactElement } from 'react';
import { useStorageProblem } from '../stores/storage.js';
import { useText } from '../text/useText.js';

export function StorageNotice(): ReactElement | null {
  const text = useText();
  const { problem } = useStorageProblem();
  if (!problem) return null;
  return (
    <aside className="notice">
      <p role="alert">{text.storage[problem]}</p>
      <button
        type="button"
        className="button"
        onClick={() => useStorageProblem.setState({ problem: null })}
      >
        {text.close}
      </button>
    </aside>
  );
}
