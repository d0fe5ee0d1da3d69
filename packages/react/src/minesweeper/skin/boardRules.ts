import { PICTURES } from '../../ui/art/classic.js';
import { color, type Looks, px, RESET } from '../../ui/css.js';
import { bevel, pixelArt, rounded } from '../../ui/edges.js';
import { CELL_SIZE, FRAME_HEIGHT, FRAME_WIDTH, WELL_DEPTH } from '../board/geometry.js';
import { cellRules } from './cellRules.js';

const INNER_PARTS = ['header', 'led', 'face', 'mood', 'well', 'scroller', 'grid', 'row', 'cell'];
export const RESET_INSIDE = `${INNER_PARTS.map((name) => `.minado-${name}`)}, [data-digit] { ${RESET} }`;

/** A view stays within the window, with room for a frame, which bounds the cells rendered. */
const viewLimit = (cells: string, screen: string): string =>
  `min(${px(CELL_SIZE)} * var(${cells}), ${screen})`;

const KEYBOARD_FOCUS =
  ".minado-grid:not([data-input]) > * > :focus-visible, [data-input='keys'] > * > :focus";

const PLAIN_COVERED = "[data-state='covered']:not([data-start], [data-pressed])";
/** Where a row's tiles would show between its cells or through them, each cell draws its own. */
const TILED_BY_CELL = '.minado-grid:is([data-shaped], [data-see-through] *)';

/**
 * A row draws all its covered tiles at once, which is far quicker than a picture for each cell. The
 * scroller sets `touch-action` again because WebKit forgets it there.
 */
export const boardRules = (well: string, looks: Looks): string => `
  ${well} {
    position: relative;
    display: inline-grid;
    grid-template: minmax(0, 1fr) / minmax(0, max-content);
    width: fit-content;
    height: fit-content;
    max-width: 100%;
    max-height: 100%;
    padding: ${px(WELL_DEPTH)};
    background: ${looks.by(color('ground'), color('shadow'))};
    color: ${color('ink')};
    isolation: isolate;
    ${bevel('sunken3', looks.by)} ${looks.flat(rounded(5))}
  }
  .minado-scroller {
    position: relative;
    max-width: ${viewLimit('--mn-view-columns', `100vw - ${px(FRAME_WIDTH)}`)};
    max-height: ${viewLimit('--mn-view-rows', `100vh - ${px(FRAME_HEIGHT)}`)};
    overflow: auto;
    overflow-anchor: none;
    scrollbar-width: thin;
    scroll-behavior: auto;
    scroll-padding: ${px(CELL_SIZE)};
    outline: none;
    touch-action: manipulation;
  }
  .minado-grid {
    width: max-content;
    min-width: calc(${px(CELL_SIZE)} * var(--mn-columns, 0));
    height: calc(${px(CELL_SIZE)} * var(--mn-rows));
    contain: content;
    --mn-covered-tile: ${pixelArt('covered', PICTURES.covered, looks.by)};
  }
  [aria-busy] { cursor: progress; }
  .minado-row {
    display: flex;
    width: max-content;
    height: ${px(CELL_SIZE)};
    background: ${looks.by(color('covered'), 'transparent')} var(--mn-covered-tile) 0 0 / auto 100% content-box;
  }
  ${cellRules('.minado-cell', '', KEYBOARD_FOCUS, looks)}
  ${PLAIN_COVERED} { background: ${looks.by('none', `${color('covered')} padding-box`)}; }
  ${TILED_BY_CELL} > * { background: none; }
  ${TILED_BY_CELL} ${PLAIN_COVERED} { background: ${color('covered')} var(--mn-covered-tile) 0 0 / 100% padding-box; }
`;

/** For hexagons and shapes. */
export const UNUSUAL_BOARD_RULES = `
  [data-shifted] { padding-left: ${px(CELL_SIZE / 2)}; }
  [data-shaped] { background: ${color('shadow')}; }
`;
