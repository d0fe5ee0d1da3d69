import { styled } from 'styled-components';
import { byLook, RESET, color as themeColor } from '../../../ui/css.js';
import { type Palette, Part, paletteRules } from '../../../ui/look.js';

/** A length in the window's own pixels, which grow with the game up to half as large again. */
export function unit(length: number): string {
  return `calc(var(--minado-unit, 1px) * ${length})`;
}

export const ON_TOUCH = '@media (pointer: coarse)';
export const SHORT_SCREEN = { maxHeight: 480, minWidth: 560 };
export const ON_SHORT_SCREEN = `@media (max-height: ${SHORT_SCREEN.maxHeight}px) and (min-width: ${SHORT_SCREEN.minWidth}px)`;
export const ON_SIDEWAYS_PHONE = `${ON_SHORT_SCREEN} and (pointer: coarse)`;
/** The width of the tray, which on a short screen stands beside the board. */
export const SIDE = 170;

const CLASSIC = {
  window: '#d4d0c8',
  'window-light': '#fff',
  'window-shadow': '#808080',
  'window-edge': '#404040',
  'window-ink': '#000',
  field: '#fff',
  error: '#900',
  accent: '#0a246a',
  'accent-end': '#a6caf0',
  'on-accent': '#fff',
  radius: '0px',
  font: 'Tahoma, "Segoe UI", "Liberation Sans", system-ui, sans-serif',
};

const FLAT: typeof CLASSIC = {
  window: themeColor('ground'),
  'window-light': themeColor('light'),
  'window-shadow': themeColor('ground'),
  'window-edge': themeColor('light'),
  'window-ink': themeColor('ink'),
  field: themeColor('open'),
  error: themeColor('danger'),
  accent: themeColor('covered'),
  'accent-end': themeColor('covered'),
  'on-accent': themeColor('mark'),
  radius: '8px',
  font: 'system-ui, sans-serif',
};

export const PALETTE: Palette = {
  of: ({ look }) => (look === 'pixel' ? CLASSIC : FLAT),
  forced: FLAT,
};

export const color = (name: keyof typeof CLASSIC): string => themeColor(name);

function bevel(
  depth: number,
  topLeft: keyof typeof CLASSIC,
  bottomRight: keyof typeof CLASSIC,
): string {
  return `inset ${unit(-depth)} ${unit(-depth)} ${color(bottomRight)}, inset ${unit(depth)} ${unit(depth)} ${color(topLeft)}`;
}

export const SURFACE = `
  padding: ${unit(3)};
  border-radius: ${color('radius')};
  background: ${color('window')};
  color: ${color('window-ink')};
  box-shadow: ${byLook(`${bevel(1, 'window', 'window-edge')}, ${bevel(2, 'window-light', 'window-shadow')}`, `inset 0 0 0 1px ${color('window-edge')}`)};
`;

export const Surface = styled(Part).withConfig({ componentId: 'minado-window' })`
  ${paletteRules(PALETTE)}
  ${SURFACE}
  display: inline-flex;
  flex-direction: column;
  max-width: 100%;
  max-height: 100%;
  outline: none;
  font: 400 14px / 1.35 ${color('font')};
  text-align: left;
  image-rendering: auto;
  user-select: auto;
  -webkit-user-select: auto;
  -webkit-touch-callout: default;
`;

const BUTTON = `
  ${RESET}
  flex: none;
  border-radius: calc(${color('radius')} / 2);
  background: ${color('window')};
  color: ${color('window-ink')};
  font: inherit;
  box-shadow: ${bevel(1, 'window-light', 'window-edge')}, inset ${unit(-2)} ${unit(-2)} ${color('window-shadow')};
  &:active { box-shadow: ${bevel(1, 'window-edge', 'window-light')}; }
  &:focus-visible { outline: 2px dotted; outline-offset: -5px; }
`;

export const PushButton = styled.button.withConfig({ componentId: 'minado-push-button' })`
  ${BUTTON}
  --minado-unit: 1px;
  min-width: 76px;
  max-width: 100%;
  min-height: 32px;
  padding: 0 12px;
  ${ON_TOUCH} { min-height: 40px; }
`;

/** It is contained, so that a long title is cut short and never widens its window. */
export const Bar = styled.div.withConfig({ componentId: 'minado-title-bar' })`
  ${RESET}
  display: flex;
  flex: none;
  align-items: center;
  height: ${unit(18)};
  padding: 0 ${unit(2)};
  border-radius: calc(${color('radius')} / 2);
  background: linear-gradient(90deg, ${color('accent')}, ${color('accent-end')});
  color: ${color('on-accent')};
  contain: inline-size;
  user-select: none;
  -webkit-user-select: none;
  &[data-inactive] {
    background: ${byLook('linear-gradient(90deg, #6b6b6b, #b5b5b5)', themeColor('shadow'))};
    color: ${byLook('#fff', color('window-ink'))};
  }
  & > :is(img, svg) { flex: none; width: ${unit(14)}; height: ${unit(14)}; }
  & > [role='heading'] {
    flex: 1;
    margin: 0 ${unit(3)};
    overflow: hidden;
    font-size: min(${unit(11)}, 19px);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  & > button { ${BUTTON} width: ${unit(16)}; height: ${unit(14)}; }
  & > button:last-child { margin-left: ${unit(2)}; }
  & > button > svg {
    display: block;
    height: ${unit(14)};
    margin: auto;
    fill: currentColor;
    fill-rule: evenodd;
    shape-rendering: crispEdges;
  }
  ${ON_TOUCH} {
    height: 34px;
    & > button { width: 38px; height: 32px; margin-left: 3px; }
    & > button:last-child { margin-left: 10px; }
  }
`;

/** Fills the screen, and undoes what browsers give to a popover. */
export const Screen = styled.div.withConfig({ componentId: 'minado-layer' })`
  ${RESET}
  position: fixed;
  inset: 0;
  z-index: 2147483647;
  display: block;
  width: auto;
  height: auto;
  overflow: visible;
  color: inherit;
  pointer-events: none;
  &::backdrop { background: none; }
  & > * { pointer-events: auto; }
`;
