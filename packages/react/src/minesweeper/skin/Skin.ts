// One static sheet for the whole game. A styled component for each part would cost a first mount more
// than all its cells, so the parts inside a game are plain elements with a class.
import { styled } from 'styled-components';
import { byLook, color, px, RESET } from '../../ui/css.js';
import { bevel, ring, rounded } from '../../ui/edges.js';
import { Part } from '../../ui/look.js';
import { CELL_SIZE, FRAME_WIDTH, MIN_COLUMNS } from '../board/geometry.js';
import { boardRules } from './boardRules.js';
import { cellRules } from './cellRules.js';
import { displayRules, faceRules } from './headerRules.js';
import { ICON_SHEET } from './icons.js';

const INNER_PARTS = ['header', 'led', 'face', 'mood', 'well', 'scroller', 'grid', 'row', 'cell'];
const RESET_INSIDE = `${INNER_PARTS.map((name) => `.minado-${name}`)}, [data-digit] { ${RESET} }`;

// The column and the board's row may shrink to nothing, so the board scrolls in a small container.
// The original's margins are uneven, to make room for a white band that the flat look lacks.
export const FrameSkin = styled(Part).withConfig({ componentId: 'minado-minesweeper' })`
  ${ICON_SHEET}
  display: inline-grid;
  grid-template: max-content minmax(0, 1fr) / minmax(${px(MIN_COLUMNS * CELL_SIZE + 6)}, max-content);
  grid-auto-rows: max-content;
  justify-content: center;
  width: fit-content;
  height: fit-content;
  min-width: ${px(MIN_COLUMNS * CELL_SIZE + FRAME_WIDTH)};
  max-width: 100%;
  max-height: 100%;
  padding: ${byLook([9, 5, 5, 9].map(px).join(' '), px(7))};
  background: ${color('ground')};
  color: ${color('ink')};
  ${bevel('band3')} ${rounded(10)} ${ring('shadow')}
  ${RESET_INSIDE}
  .minado-header {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: ${px(37)};
    margin-bottom: ${px(6)};
    padding: 0 ${byLook(`${px(9)} 0 ${px(7)}`, px(1))};
    ${bevel('sunken2')}
  }
  ${displayRules('.minado-led')}
  ${faceRules('.minado-face')}
  ${boardRules('.minado-well')}
  .minado-face { position: absolute; top: ${px(6)}; left: calc(50% - ${px(13)}); }
  .minado-well { justify-self: center; }
`;

// The same rules, for parts that stand alone.

export const BoardSkin = styled(Part).withConfig({ componentId: 'minado-board' })`
  ${ICON_SHEET}
  ${RESET_INSIDE}
  ${boardRules('&')}
`;

export const DisplaySkin = styled(Part).withConfig({ componentId: 'minado-display' })`
  ${RESET_INSIDE}
  ${displayRules('&')}
`;

export const FaceSkin = styled(Part).withConfig({ componentId: 'minado-face-button' })`
  ${ICON_SHEET}
  ${RESET_INSIDE}
  ${faceRules('&')}
`;

export const CellSkin = styled(Part).withConfig({ componentId: 'minado-lone-cell' })`
  ${ICON_SHEET}
  display: inline-block;
  overflow: hidden;
  ${cellRules('&', '&', '&:focus-visible')}
`;
