import type { ReactElement, ReactNode } from 'react';
import { Screen } from './styles.js';

function show(element: HTMLElement | null): void {
  // A test DOM has no top layer, and would hide whatever has the attribute.
  if (!element?.showPopover || element.popover) return;
  element.popover = 'manual';
  element.showPopover();
}

/**
 * Shows its children above the whole page. Unlike a portal it stays inside the window, and so works
 * in a shadow root or a modal dialog, and no transform or overflow of the host's can clip it.
 */
export function TopLayer({ children }: { children: ReactNode }): ReactElement {
  return <Screen ref={show}>{children}</Screen>;
}
