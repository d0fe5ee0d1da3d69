import { styled } from 'styled-components';
import { byLook, color, FOCUS_OUTLINE, px, RESET } from '../../ui/css.js';
import { CellLayer } from '../board/extras/Highlights.js';
import { CELL_SIZE } from '../board/geometry.js';
import { flatIcon, ICON_LAYER } from '../skin/icons.js';

const OUTLINED = 'box-shadow: inset 0 0 0 1px #000; outline: 1px solid #000; outline-offset: -1px;';

/** The solver's marks differ in shape as well as in colour. */
export const Marks = styled(CellLayer).withConfig({ componentId: 'minado-marks' })`
  & > [data-probability] {
    scale: 0.8;
    border-radius: ${px(2)};
    overflow: hidden;
    background: color-mix(in oklab, #ff8a80 calc(var(--percent) * 1%), #fff);
    color: #000;
    font: 700 ${px(9)} / ${px(CELL_SIZE)} system-ui, sans-serif;
    letter-spacing: ${px(-0.4)};
    white-space: nowrap;
  }
  & > [data-probability='0'] { background: #8ff0a4; }
  & > [data-probability='100'] { background: #a00; color: #fff; font-size: ${px(8)}; }
  & > [data-hint='number'] { border: ${px(2)} solid #ffe000; ${OUTLINED} }
  & > [data-hint='partner'] { border: ${px(2)} dashed #ffe000; ${OUTLINED} }
  & > [data-hint='mine'] { border: ${px(1.5)} dotted #ff5050; border-radius: 50%; }
  & > [data-hint='group'] { background: repeating-linear-gradient(135deg, #0cfc 0 ${px(2)}, #0cf5 0 ${px(4)}); }
  & > [data-hint='summed'] { background: #ffe00080; }
  & > [data-hint^='taken'] { scale: 0.62; border-radius: 50%; background: #fff; box-shadow: 0 0 0 1px #000; }
  & > [data-hint='taken-mine']::before { content: ''; ${ICON_LAYER} ${flatIcon('mine')} background: #000; }
  & > [data-hint='taken-safe']::before {
    content: '';
    position: absolute;
    inset: 18% 34% 28%;
    border: solid #070;
    border-width: 0 ${px(2.5)} ${px(2.5)} 0;
    rotate: 45deg;
  }
  & > [data-hint='target'] { border: ${px(2.5)} solid #2e4; border-radius: 50%; ${OUTLINED} }
  & > [data-action='guess'] { border-style: dashed; border-color: #ffe000; }
  & > [data-action='flag'] { border-color: #f33; border-radius: 0; }
`;

export const Card = styled.div.withConfig({ componentId: 'minado-hint-card' })`
  ${RESET}
  position: fixed;
  inset: auto;
  z-index: 1;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  width: max-content;
  max-width: min(344px, 100vw - 8px);
  overflow: visible;
  border: 1px solid;
  border-radius: ${byLook('0', '8px')};
  background-color: ${byLook('#ffffe1', color('ground'))};
  box-shadow: 0 2px 6px #0006;
  color: ${byLook('#000', color('ink'))};
  font: 400 14px / 1.3 system-ui, sans-serif;
  text-align: start;
  @media (max-height: 420px) { max-width: 230px; font-size: 13px; }
  & > div, & span { ${RESET} }
  & > div:first-child { display: grid; align-items: center; padding: 6px 0 6px 8px; }
  & > div:first-child > span { grid-area: 1 / 1; unicode-bidi: plaintext; }
  & [data-text]::before { content: attr(data-text); visibility: hidden; }
  & > button {
    ${RESET}
    width: 32px;
    height: 32px;
    color: inherit;
    font: 400 20px / 1 system-ui, sans-serif;
    &::before { content: '×'; }
    &:focus-visible { ${FOCUS_OUTLINE} outline-offset: -2px; }
  }
  & > button + div {
    display: flex;
    grid-column: 1 / -1;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    padding: 0 6px 6px;
    font-size: 12px;
    text-align: center;
  }
  && > div > button { min-width: 68px; min-height: 36px; }
  & [aria-disabled='true'] { opacity: 0.4; }
`;
