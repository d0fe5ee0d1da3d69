import type { ReactNode } from 'react';
import type { LookProps } from '../../../ui/look.js';
import type { WindowLabelProps } from '../labels.js';

/** An item in one of the window's menus. */
export interface MenuItem {
  /** Names the item, so that it can be found among the others. */
  id: string;
  label: string;
  onSelect(): void;
  /** Makes it an item that shows a tick when true. */
  checked?: boolean | undefined;
  /** Makes it one of several choices, of which one is `checked`. */
  radio?: boolean | undefined;
  disabled?: boolean | undefined;
  /** The key that selects it, such as `F2`, `H` or `Ctrl+Z`. */
  shortcut?: string | undefined;
  /** Draws a line above it. */
  startsGroup?: boolean | undefined;
}

export interface Menu {
  label: string;
  items: readonly MenuItem[];
}

export interface MenusProps {
  menus: readonly Menu[];
  /** The place of the open menu, as text, or nothing. */
  open: string;
  setOpen(open: string): void;
  /** Hands the focus to the game, so that play goes on from a menu with no further key. */
  focusGame(): void;
}

/** The props of `<Dialog/>`. */
export interface DialogProps extends Pick<LookProps, 'theme'>, WindowLabelProps {
  /** The words in its title bar. */
  title: string;
  /** Its text and fields. Plain labels, inputs, selects and tables take the window's look. */
  children: ReactNode;
  /** Called for Cancel, Escape and the Close button. Stop rendering the dialog to close it. */
  onClose(): void;
  /** Called for OK and Enter, and adds a Cancel button. Without it, OK closes the dialog. */
  onSubmit?: (() => void) | undefined;
  /** More buttons, after OK. */
  actions?: ReactNode;
}
