import { type ReactElement, useEffect, useState } from 'react';
import { useStorageProblem } from '../storage/webStorage.js';
import { Button } from './Button.js';
import { useText } from './locales/en.js';

export function StorageNotice(): ReactElement | null {
  const text = useText();
  const { problem } = useStorageProblem();
  if (!problem) return null;
  return (
    <aside className="notice">
      <p role="alert">{text.storage[problem]}</p>
      <Button onClick={() => useStorageProblem.setState({ problem: null })}>{text.close}</Button>
    </aside>
  );
}

/** Offers a new release. Every move is saved, so a reload is safe. */
export function UpdateNotice(): ReactElement | null {
  const text = useText();
  const [update, setUpdate] = useState<{ take(): void }>();
  useEffect(() => {
    if (!import.meta.env.PROD || !navigator.serviceWorker) return;
    import('./offline.js')
      .then(({ keepOffline }) => keepOffline((take) => setUpdate({ take })))
      // A browser may refuse a service worker, and the site then needs its connection.
      .catch(() => {});
  }, []);
  if (!update) return null;
  return (
    <aside className="notice" aria-label={text.update.ready}>
      <p role="status">{text.update.ready}</p>
      <Button onClick={update.take}>{text.reload}</Button>
      <Button onClick={() => setUpdate(undefined)}>{text.update.later}</Button>
    </aside>
  );
}
