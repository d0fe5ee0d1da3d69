import { css, keyframes, styled } from 'styled-components';
import { byLook, color, FOCUS_OUTLINE, px, RESET } from '../../ui/css.js';
import { bevel, ring, rounded } from '../../ui/edges.js';
import { MastermindPart } from '../art/palette.js';

const pop = keyframes`
  from { transform: scale(0); }
  70% { transform: scale(1.2); }
`;
const hop = keyframes`
  40% { transform: translateY(-22%) scale(1.12); }
`;

const MOST_DIGITS = 8;
const STAGGER_MS = 60;
const oneAfterAnother = Array.from(
  { length: MOST_DIGITS },
  (_, place) => `&:nth-child(${place + 1}) { animation-delay: ${place * STAGGER_MS}ms; }`,
).join('');

const motion = css`
  @media (prefers-reduced-motion: no-preference) {
    .minado-turn:last-child .minado-answer > svg, .minado-secret svg[data-digit] {
      animation-name: ${pop};
      animation-duration: 260ms;
      animation-fill-mode: backwards;
      ${oneAfterAnother}
    }
    &[data-status="won"] .minado-secret svg[data-digit] {
      animation-name: ${hop};
      animation-duration: 560ms;
      animation-iteration-count: 3;
    }
  }
`;

/** Rows are plain elements, styled from here. Pegs shrink together when the board is narrow. */
export const BoardRoot = styled(MastermindPart).withConfig({ componentId: 'minado-guess-board' })`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${px(6)};
  width: ${px(336)};
  max-width: 100%;
  font-size: ${px(13)};
  overflow-wrap: normal;
  ol, li, input { ${RESET} list-style: none; }
  .minado-rows { padding: ${px(4)}; }
  .minado-row {
    position: relative;
    display: grid;
    grid-template-columns: ${px(15)} minmax(0, 8fr) minmax(0, 5fr);
    gap: ${px(7)};
    align-items: center;
    padding: ${px(2)} ${px(4)} ${px(2)} ${px(2)};
    font-variant-numeric: tabular-nums;
  }
  .minado-secret { padding: ${px(8)} ${px(8)} ${px(8)} ${px(6)}; }
  .minado-entry { padding-block: ${px(5)} ${px(7)}; }
  .minado-pegs, .minado-answer {
    position: relative;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, ${px(36)});
    gap: ${px(3)};
    justify-self: center;
    max-width: 100%;
  }
  .minado-answer { grid-auto-columns: minmax(0, ${px(22)}); gap: ${px(2)}; }
  /* On a short screen the rows scroll, so that the keypad is in view and stays in one place. */
  .minado-rows:has(.minado-entry) {
    position: relative;
    max-height: max(${px(160)}, 100svh - var(--mn-around-rows, ${px(400)}));
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .minado-row > .minado-answer { padding-left: ${px(5)}; border-left: 1px solid #8888; }
  .minado-row > span:first-child { font-size: ${px(11)}; white-space: nowrap; }
  .minado-left { font-size: ${px(12)}; }
  [data-cursor] { position: relative; }
  [data-cursor]::after {
    content: "";
    position: absolute;
    left: 15%;
    bottom: ${px(-4)};
    width: 70%;
    height: ${px(3)};
  }
  input {
    position: absolute;
    top: -8px;
    left: 0;
    width: 100%;
    height: calc(100% + 16px);
    /* iOS zooms in on a field with smaller type, and draws the caret of a transparent one. */
    font-size: 16px;
    caret-color: transparent;
    opacity: 0;
    cursor: pointer;
    user-select: text;
    -webkit-user-select: text;
  }
  .minado-notice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    min-height: 44px;
    text-wrap: balance;
  }
  .minado-outcome { font-size: ${px(15)}; font-weight: 800; }
  &[data-status="won"] .minado-outcome { font-size: ${px(20)}; }
  background: ${color('ground')};
  color: ${color('ink')};
  ${rounded(8)}
  .minado-secret, .minado-rows { ${bevel('sunken2')} ${rounded(8)} ${ring('shadow')} }
  .minado-secret { background: ${color('display')}; color: ${color('lit')}; }
  /* WebKit forgets, inside whatever scrolls, a touch-action that was set outside it. */
  .minado-rows { background: ${color('open')}; touch-action: manipulation; }
  .minado-entry {
    background: ${byLook(color('light'), color('ground'))};
    box-shadow: inset 0 0 0 ${px(1)} ${byLook(color('shadow'), color('light'))};
    ${rounded(8)}
  }
  .minado-entry:focus-within { ${FOCUS_OUTLINE} outline-offset: -1px; }
  [data-cursor]::after { background: ${color('focus')}; }
  [role="alert"] { border-bottom: 2px solid ${color('danger')}; }
  ${motion}
`;
