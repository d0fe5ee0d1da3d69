import type { ReactElement } from 'react';
import { ICONS } from './icons.js';

/** Opens a replay from a row of a table. */
export function WatchButton({ label, onClick }: { label: string; onClick(): void }): ReactElement {
  return (
    <button
      type="button"
      className="button icon"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <img src={ICONS.replay} alt="" />
    </button>
  );
}
