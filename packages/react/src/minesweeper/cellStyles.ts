import type { CellState } from '@minado/core';
import { px, RESET } from '../common/css.js';
import type { Theme } from '../common/themes.js';
import { CELL_SIZE } from './skin/skin.js';
import { skinOf } from './skin/skinOf.js';

export function canSink(state: CellState): boolean {
  return state === 'covered' || state === 'question';
}

/** VoiceOver on iOS skips an empty cell, whatever its label. Flat themes show a number's text. */
export function cellText(state: CellState, name: string): string | number {
  return typeof state === 'number' && state > 0 ? state : name;
}

/** One cell's CSS, for a lone `Cell` and for all of a board's cells alike. */
export function cellStyles(theme: Theme): string {
  return `
    ${RESET}
    flex: none;
    width: ${px(CELL_SIZE)};
    height: ${px(CELL_SIZE)};
    color: transparent;
    font-size: 1px;
    line-height: 1px;
    white-space: nowrap;
    outline: none;
    ${skinOf(theme).cell}
  `;
}

/** Two tones, so that it shows on covered and open cells alike. */
export function focusRing(theme: Theme): string {
  return `
    outline: max(2px, ${px(1.25)}) solid ${theme.focus};
    outline-offset: min(-2px, ${px(-1.25)});
    box-shadow: inset 0 0 0 max(3px, ${px(2)}) ${theme.look === 'pixel' ? theme.light : theme.open};
  `;
}
