import { forwardRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { RESET } from '../../ui/css.js';
import { ON_SHORT_SCREEN, ON_SIDEWAYS_PHONE, ON_TOUCH, SIDE } from './chrome/styles.js';
import { WindowFrame, type WindowFrameProps } from './chrome/WindowFrame.js';

/** A styled component would keep a prop named `theme` for itself. */
const Unthemed = forwardRef<HTMLDivElement, WindowFrameProps & { look: WindowFrameProps['theme'] }>(
  ({ look, ...props }, ref): ReactElement => <WindowFrame {...props} ref={ref} theme={look} />,
);

/**
 * The frame grows with the game, but is never huge, and never too small to read on a phone. On a
 * phone held sideways the menus go beside the board, which needs all the height that there is.
 */
export const Root = styled(Unthemed).withConfig({ componentId: 'minado-game-window' })`
  --minado-unit: 1.5px;
  &[data-small] { --minado-unit: 1px; }
  ${ON_TOUCH} { &[data-small] { --minado-unit: 1.5px; } }
  &[data-maximized] { width: 100%; height: 100%; }
  ${ON_SIDEWAYS_PHONE} {
    &&:not([hidden]) { display: inline-grid; grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) auto; }
    & > .minado-title-bar { grid-area: 1 / 1 / 2 / 3; }
    & > .minado-menu-bar { grid-area: 2 / 2; width: ${SIDE}px; flex-wrap: wrap; height: auto; }
    & > .minado-menu-bar > [role='menubar'] { height: 36px; }
  }
`;

/** The tray has room of its own, so nothing in it ever lies over a cell. */
export const Body = styled.div.withConfig({ componentId: 'minado-window-body' })`
  ${RESET}
  display: flex;
  flex: auto;
  flex-direction: column;
  ${ON_SHORT_SCREEN} { flex-direction: row; }
  ${ON_SIDEWAYS_PHONE} { display: contents; }
`;

export const Stage = styled.div.withConfig({ componentId: 'minado-window-stage' })`
  ${RESET}
  display: grid;
  flex: auto;
  grid-template: minmax(0, 1fr) / minmax(0, auto);
  place-items: center;
  grid-area: 2 / 1 / 4;
`;

export const Tray = styled.div.withConfig({ componentId: 'minado-tray' })`
  ${RESET}
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 6px 16px;
  align-items: center;
  justify-content: center;
  padding: 6px 2px 2px;
  contain: inline-size;
  text-align: center;
  &:empty { display: none; }
  && > * { flex: auto; }
  & > p { ${RESET} color: inherit; font: inherit; }
  ${ON_TOUCH} { padding: 1px 0 0; }
  ${ON_SHORT_SCREEN} { grid-area: 3 / 2; width: ${SIDE}px; padding: 2px 2px 2px 6px; overflow-y: auto; align-content: safe center; }
`;
