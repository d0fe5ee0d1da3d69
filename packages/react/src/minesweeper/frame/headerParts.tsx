// What the displays and the face show, in the game's header or alone.
import type { HTMLAttributes, ReactElement } from 'react';
import type { Labels } from '../labels.js';
import { CustomArt, type Icons } from '../skin/custom.js';
import type { Face } from '../skin/icons.js';

/** A display's attributes and digits. Its name and its tooltip have the true number, however large. Null blanks it. */
export function displayProps(
  kind: 'mines' | 'time',
  value: number | null,
  text: Labels,
  places = 3,
): HTMLAttributes<HTMLDivElement> {
  const whole = Math.trunc(value ?? 0);
  const shown = Math.max(-99, Math.min(10 ** places - 1, whole));
  const signed =
    shown < 0 ? `-${`${-shown}`.padStart(places - 1, '0')}` : `${shown}`.padStart(places, '0');
  const digits = value === null ? '---' : signed;
  const name = `${kind === 'time' ? text.time : text.minesLeft}: ${value === null ? digits : whole}`;
  const attributes = { 'data-led': kind, 'data-value': value === null ? value : shown };
  return {
    ...attributes,
    className: 'minado-led',
    role: 'img',
    'aria-label': name,
    title: whole === shown ? undefined : name,
    translate: 'no',
    children: [...digits].map((digit, place) => (
      <span key={place} data-digit={digit}>
        {digit}
      </span>
    )),
  };
}

export function moodOf(face: Face, icons: Icons | undefined): ReactElement {
  const icon = typeof icons?.face === 'function' ? icons.face(face) : icons?.face;
  return icon === undefined ? (
    <span className="minado-mood" />
  ) : (
    <CustomArt isIcon>{icon}</CustomArt>
  );
}
