import { type ReactElement, useMemo, useRef } from 'react';
import { encode } from 'uqr';
import { useCommonText } from '../common/locales/en.js';
import { addressOf } from '../replay/links.js';
import { Button } from '../shell/Button.js';
import { useCopy } from '../shell/useCopy.js';
import { useRoomText } from './locales/en.js';

/** A scanner needs this many blank modules around a code. */
const QUIET_ZONE = 4;

export function LinkField({ label, address }: { label: string; address: string }): ReactElement {
  const { action } = useCommonText().copy;
  const { outcome, copy } = useCopy(address);
  const field = useRef<HTMLInputElement>(null);
  return (
    <div className="row room-link">
      <input ref={field} className="well" aria-label={label} readOnly value={address} />
      <Button onClick={() => copy(field.current)}>{action}</Button>
      <span role="status">{outcome}</span>
    </div>
  );
}

function QrCode({ label, address }: { label: string; address: string }): ReactElement {
  const { size, data } = useMemo(() => encode(address, { border: QUIET_ZONE }), [address]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="room-qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <path d={`M0 0H${size}V${size}H0z`} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

/** The three ways into a room, large enough for a projector. */
export function Invitation({ code }: { code: string }): ReactElement {
  const text = useRoomText();
  const address = addressOf(`/room/${code}`);
  return (
    <div className="room-invitation">
      <p className="free-text">{text.howToJoin(location.host)}</p>
      <b className="room-code" translate="no">
        {code}
      </b>
      <QrCode label={text.qr} address={address} />
      <LinkField label={text.link} address={address} />
    </div>
  );
}
