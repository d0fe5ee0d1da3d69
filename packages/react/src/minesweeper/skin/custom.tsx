// Cells and faces that show the host's own content. Their rules join the page only when one is used.
import type { CellState, Point } from '@minado/core';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { checkChoice } from '../../ui/checks.js';
import { byLook, color, HELD, px, RESET } from '../../ui/css.js';
import { TILE_SHEET } from './cellRules.js';
import { BUTTON_SHEET } from './headerRules.js';
import type { Face } from './icons.js';

/** What `renderCell` is told about a cell. */
export interface CellInfo extends Point {
  readonly state: CellState;
  /** Whether a press is sinking the cell. */
  readonly pressed: boolean;
  /** Whether this is the cell that must open first. */
  readonly start: boolean;
}

export type RenderCell = (cell: CellInfo) => ReactNode;

/** Art of your own: an `<img>`, an `<svg>` or an emoji for each. The game sets their size. */
export interface Icons {
  mine?: ReactNode;
  flag?: ReactNode;
  /** One icon for every mood, or a function from the mood to its icon. */
  face?: ReactNode | ((face: Face) => ReactNode);
}

export interface IconProps {
  /** Replaces the art of the mine, the flag or the face. */
  icons?: Icons | undefined;
}

/** It also has the cell or the face around it show a blank tile. */
const Layer = styled.span.withConfig({ componentId: 'minado-custom' })`
  ${RESET}
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: 100% / 100%;
  place-items: center;
  overflow: hidden;
  color: ${color('ink')};
  -webkit-text-fill-color: currentColor;
  font: 600 ${px(11)} / 1 system-ui, sans-serif;
  image-rendering: auto;
  & > :is(img, svg, canvas, video) { max-width: 100%; max-height: 100%; object-fit: contain; }
  &[data-icon] { padding: ${px(2)}; }
  &[data-icon] > * { width: 100% !important; height: 100% !important; }
  .minado-cell.minado-cell[data-custom]:has(> &) {
    position: relative;
    ${TILE_SHEET.place('open')}
    -webkit-text-fill-color: transparent;
    &::before { content: none; }
    &[data-custom='closed']:not([data-pressed]) { ${TILE_SHEET.place('covered')} }
  }
  [data-state='wrong-flag'] > &[data-icon]::after {
    content: '';
    position: absolute;
    inset: ${px(2)};
    background: ${[45, -45].map((angle) => `linear-gradient(${angle}deg, transparent 44%, ${color('danger')} 0 56%, transparent 0)`)};
  }
  .minado-face > & { padding: ${byLook(px(3), '0')}; font-size: ${byLook(px(15), px(20))}; }
  .minado-face.minado-face[data-face]:has(> &) {
    ${BUTTON_SHEET.place('blank')}
    &${HELD} { ${BUTTON_SHEET.place('held-blank')} }
    &::before { background-color: transparent; box-shadow: none; }
  }
`;

/** Screen readers hear the label of the cell or the face, and not this. */
export function CustomArt({
  isIcon,
  children,
}: {
  isIcon: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <Layer aria-hidden data-icon={isIcon ? '' : undefined}>
      {children}
    </Layer>
  );
}

export function checkIcons(icons: Icons | undefined): void {
  for (const name of Object.keys(icons ?? {}))
    checkChoice('A key of icons', ['mine', 'flag', 'face'], name);
}

export function iconOf(state: CellState, icons: Icons | undefined): ReactNode {
  if (state === 'mine' || state === 'exploded') return icons?.mine;
  if (state === 'wrong-flag') return icons?.flag ?? icons?.mine;
  return state === 'flag' ? icons?.flag : undefined;
}
