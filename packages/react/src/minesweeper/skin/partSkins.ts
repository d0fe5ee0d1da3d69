// The game's rules again, for parts that stand alone.
import { styled } from 'styled-components';
import { BOTH_LOOKS } from '../../ui/css.js';
import { Part } from '../../ui/look.js';
import { ALL_ICONS } from './allIcons.js';
import { boardRules, RESET_INSIDE, UNUSUAL_BOARD_RULES } from './boardRules.js';
import { cellRules } from './cellRules.js';
import { displayRules, faceRules } from './headerRules.js';

const ICON_SHEET = `--mn-icons: ${ALL_ICONS};`;

export const BoardSkin = styled(Part).withConfig({ componentId: 'minado-board' })`
  ${ICON_SHEET}
  ${RESET_INSIDE}
  ${boardRules('&', BOTH_LOOKS)}
  ${UNUSUAL_BOARD_RULES}
  [data-missing] { visibility: hidden; }
`;

export const DisplaySkin = styled(Part).withConfig({ componentId: 'minado-display' })`
  ${RESET_INSIDE}
  ${displayRules('&', BOTH_LOOKS)}
`;

export const FaceSkin = styled(Part).withConfig({ componentId: 'minado-face-button' })`
  ${ICON_SHEET}
  ${RESET_INSIDE}
  ${faceRules('&', BOTH_LOOKS)}
`;

export const CellSkin = styled(Part).withConfig({ componentId: 'minado-lone-cell' })`
  ${ICON_SHEET}
  display: inline-block;
  overflow: hidden;
  ${cellRules('&', '&', '&:focus-visible', BOTH_LOOKS)}
`;
