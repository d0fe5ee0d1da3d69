import { formatEvf, formatMbf, formatRawvf, type Replay } from '@minado/core/replay';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { useCommonText } from '../common/locales/en.js';
import { Button } from '../shell/Button.js';
import { Dialog } from '../shell/Dialog.js';
import { today } from '../shell/days.js';
import { download } from '../shell/files.js';
import { useSettings } from '../shell/settings.js';
import { useCopy } from '../shell/useCopy.js';
import { addressOf, boardPath, replayPath } from './links.js';
import { useReplayText } from './locales/en.js';

import './replay.css';

function CopyField({ label, address }: { label: string; address: string }): ReactElement {
  const { copy: text } = useCommonText();
  const input = useRef<HTMLInputElement>(null);
  const { outcome, copy } = useCopy(address);

  return (
    <div className="copy-field">
      <label className="field">
        <span>{label}</span>
        <input ref={input} value={address} readOnly onFocus={(event) => event.target.select()} />
      </label>
      <Button aria-label={`${text.action}: ${label}`} onClick={() => copy(input.current)}>
        {text.action}
      </Button>
      <p role="status">{outcome}</p>
    </div>
  );
}

const WRITERS = { EVF: formatEvf, RAWVF: formatRawvf, MBF: formatMbf };
type Format = keyof typeof WRITERS;

/** Core gives its reason in English, so the same one is found again here. */
function refusalOf(format: Format, replay: Replay): 'shape' | 'rules' | 'undo' | 'size' {
  const { topology = 'square', layout, position, moves } = replay;
  const isRecording = format !== 'MBF';
  if (replay.neighbourhood || (isRecording && ((replay.lives ?? 1) > 1 || replay.forgiving)))
    return 'rules';
  if (topology !== 'square' || (isRecording && position) || layout.join('').includes('_'))
    return 'shape';
  return isRecording && moves.some(({ type }) => type === 'undo') ? 'undo' : 'size';
}

/** How a recording of it will be marked, if not as a classic game. */
function modeOf({ mode, assisted, moves }: Replay): Replay['mode'] {
  if (moves.some(({ type }) => type === 'assist' || type === 'pause')) return 'cheat';
  return mode ?? (assisted ? 'upk' : undefined);
}

interface ShareDialogProps {
  replay: Replay;
  /** Whether the player's name belongs on it. */
  isOwn: boolean;
}

export function ShareDialog({ replay, isOwn }: ShareDialogProps): ReactElement {
  const { share: text } = useReplayText();
  const [refusal, setRefusal] = useState('');
  const [board, watch] = useMemo(
    () => [addressOf(boardPath(replay)), addressOf(replayPath(replay))],
    [replay],
  );

  const mode = modeOf(replay);
  const save = (format: Format): void => {
    try {
      const player = (isOwn && useSettings.getState().playerName) || undefined;
      const contents = WRITERS[format](replay, { player });
      const name = `minesweeper-${replay.layout[0]?.length}x${replay.layout.length}-${today()}`;
      download(`${name}.${format.toLowerCase()}`, contents, 'application/octet-stream');
      setRefusal('');
    } catch {
      setRefusal(text.refusals[refusalOf(format, replay)](format));
    }
  };

  return (
    <Dialog title={text.title}>
      <CopyField label={text.board} address={board} />
      <CopyField label={text.replay} address={watch} />
      <div className="row">
        {(Object.keys(WRITERS) as Format[]).map((format) => (
          <button key={format} type="button" className="button" onClick={() => save(format)}>
            {text.save[format]}
          </button>
        ))}
      </div>
      {mode && <p className="detail">{text.modes[mode]}</p>}
      {refusal && <p role="alert">{refusal}</p>}
    </Dialog>
  );
}
