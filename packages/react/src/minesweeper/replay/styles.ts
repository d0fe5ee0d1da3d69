import { styled } from 'styled-components';
import { color, px, RESET } from '../../ui/css.js';
import { FIELD } from '../../ui/field.js';
import { Part } from '../../ui/look.js';
import { Panel } from '../../ui/Panel.js';
import { CELL_SIZE } from '../board/geometry.js';

export const Root = styled(Part).withConfig({ componentId: 'minado-replay' })`
  display: inline-flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: flex-start;
  justify-content: center;
  max-width: 100%;
`;

function marker(name: string, border: string): string {
  return `
    content: '';
    display: var(--${name}-display, none);
    position: absolute;
    left: calc(var(--${name}-x) * ${px(CELL_SIZE)});
    top: calc(var(--${name}-y) * ${px(CELL_SIZE)});
    z-index: 1;
    box-sizing: border-box;
    width: ${px(CELL_SIZE)};
    height: ${px(CELL_SIZE)};
    border: ${px(2)} ${border};
    box-shadow: 0 0 0 1px #000, inset 0 0 0 1px #000;
  `;
}

/** Marks the latest move with a square and a safer cell with a ring, placed by custom properties. */
export const Stage = styled.div.withConfig({ componentId: 'minado-stage' })`
  ${RESET}
  max-width: 100%;
  & [role='grid'] { pointer-events: none; }
  && [role='grid'] { position: relative; }
  && [role='grid']::after { ${marker('move', 'solid #ffe000')} }
  && [role='grid']::before { ${marker('safer', 'solid #3e6')} border-radius: 50%; }
  && [data-part='pointer'] { position: absolute; inset: 0 auto auto 0; z-index: 2; overflow: hidden; pointer-events: none; filter: drop-shadow(0 0 0.5px #000) drop-shadow(0 0 0.5px #000) drop-shadow(1px 1px 0 #000); }
  && [data-part='pointer']::before {
    content: '';
    position: absolute;
    left: calc(var(--pointer-x) * ${px(CELL_SIZE)});
    top: calc(var(--pointer-y) * ${px(CELL_SIZE)});
    width: ${px(9)};
    height: ${px(15)};
    background: #fff;
    clip-path: polygon(0 0, 100% 62%, 58% 62%, 80% 94%, 60% 100%, 36% 66%, 0 86%);
    forced-color-adjust: none;
  }
`;

/** The controls keep their size whatever the board's scale. */
export const Deck = styled(Panel).withConfig({ componentId: 'minado-deck' })`
  && { --minado-scale: 1; }
  flex: 1 1 300px;
  max-width: min(100%, 480px);
  contain: inline-size;
  font-weight: 400;
  text-align: left;
  & :where(div, p, ol, li, dl, dt, dd, input, select, strong) { ${RESET} color: inherit; font: inherit; }
  & :where(input, select, li > button):focus-visible {
    outline: 2px solid ${color('focus')};
    outline-offset: 1px;
  }
  & strong { font-weight: 700; }
  & [data-part='name'] { font-weight: 700; overflow-wrap: anywhere; }
  & [data-part='buttons'] { display: flex; gap: 4px; & > button { flex: 1; } }
  & [aria-disabled='true'] > svg { opacity: 0.35; }
  & select { width: 68px; padding-left: 6px; font-size: 16px; ${FIELD} }
  & input { width: 100%; height: 28px; accent-color: ${color('focus')}; }
  & [data-part='clock'] { text-align: right; font-variant-numeric: tabular-nums; }
  & [data-part='place'] { min-height: 5em; }
  & [data-part='review'] { display: grid; gap: 8px; }
  & dl { display: flex; gap: 4px; text-align: center; }
  & dl > div { display: grid; flex: 1; padding: 6px 4px; ${FIELD} }
  & dt { font-size: 12px; }
  & dd { order: -1; font-size: 20px; font-weight: 700; }
  & ol { display: grid; gap: 4px; list-style: none; }
  & ol strong { flex: none; }
  & ol button { justify-content: start; width: 100%; height: auto; min-height: 44px; padding: 4px 10px; font-weight: 400; text-align: left; }
  & ol [data-practise] { justify-content: center; font-weight: 600; }
`;
