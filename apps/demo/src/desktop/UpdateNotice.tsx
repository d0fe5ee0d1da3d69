import { useRegisterSW } from 'virtual:pwa-register/react';
import type { ReactElement } from 'react';
import { useText } from '../text/useText.js';

const CHECK_EVERY_MS = 3_600_000;

/** Keeps the site for offline play, and offers a new release. Every move is saved, so a reload is safe. */
export function UpdateNotice(): ReactElement | null {
  const text = useText();
  const {
    needRefresh: [hasUpdate, setHasUpdate],
    updateServiceWorker,
  } = useRegisterSW({
    onRegisteredSW(_, registration) {
      // An installed site can stay open for weeks. Offline, the check just fails.
      setInterval(() => registration?.update().catch(() => {}), CHECK_EVERY_MS);
    },
  });
  if (!hasUpdate) return null;
  const update = (): void => {
    // The plugin reloads by itself only if this page began under an older worker.
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    void updateServiceWorker();
  };
  return (
    <aside className="notice" aria-label={text.update.ready}>
      <p role="status">{text.update.ready}</p>
      <button type="button" className="button" onClick={update}>
        {text.reload}
      </button>
      <button type="button" className="button" onClick={() => setHasUpdate(false)}>
        {text.update.later}
      </button>
    </aside>
  );
}
