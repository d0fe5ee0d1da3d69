// One sheet for the whole game. A styled component for each part would cost a first mount more
// than all its cells, so the parts inside a game are plain elements with a class.
import { styled } from 'styled-components';
import { BOTH_LOOKS, color, type Looks, PIXEL_LOOK, px } from '../../ui/css.js';
import { bevel, ring, rounded } from '../../ui/edges.js';
import { Part } from '../../ui/look.js';
import { CELL_SIZE, FRAME_WIDTH, LIVES_HEIGHT, MIN_COLUMNS } from '../board/geometry.js';
import { boardRules, RESET_INSIDE, UNUSUAL_BOARD_RULES } from './boardRules.js';
import { displayRules, faceRules } from './headerRules.js';
import { FIRST_ICONS } from './icons.js';

// The column and the board's row may shrink to nothing, so the board scrolls in a small container.
// The original's margins are uneven, to make room for a white band that the flat look lacks.
const frameRules = (looks: Looks): string => `
  display: inline-grid;
  grid-template: max-content minmax(0, 1fr) / minmax(${px(MIN_COLUMNS * CELL_SIZE + 6)}, max-content);
  grid-auto-rows: max-content;
  justify-content: center;
  width: fit-content;
  height: fit-content;
  min-width: ${px(MIN_COLUMNS * CELL_SIZE + FRAME_WIDTH)};
  max-width: 100%;
  max-height: 100%;
  padding: ${looks.by([9, 5, 5, 9].map(px).join(' '), px(7))};
  background: ${color('ground')};
  color: ${color('ink')};
  ${bevel('band3', looks.by)} ${looks.flat(`--mn-icons: ${FIRST_ICONS}; ${rounded(10)} ${ring('shadow')}`)}
  ${RESET_INSIDE}
  .minado-header {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: ${px(37)};
    margin-bottom: ${px(6)};
    padding: 0 ${looks.by(`${px(9)} 0 ${px(7)}`, px(1))};
    ${bevel('sunken2', looks.by)}
  }
  &[data-lives] .minado-header { margin-bottom: ${px(6 + LIVES_HEIGHT)}; }
  ${displayRules('.minado-led', looks)}
  ${faceRules('.minado-face', looks)}
  ${boardRules('.minado-well', looks)}
  .minado-face { position: absolute; top: ${px(6)}; left: calc(50% - ${px(13)}); }
  .minado-well { justify-self: center; }
`;

const PLAIN_RULES = frameRules(PIXEL_LOOK);
const ALL_RULES = frameRules(BOTH_LOOKS) + UNUSUAL_BOARD_RULES;

export const FrameSkin = styled(Part).withConfig({ componentId: 'minado-minesweeper' })<{
  $isPlain: boolean;
}>`
  ${({ $isPlain }) => ($isPlain ? PLAIN_RULES : ALL_RULES)}
`;
