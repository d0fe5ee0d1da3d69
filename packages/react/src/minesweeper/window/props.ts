import type { BoardView, Game } from '@minado/core';
import type { HTMLAttributes, ReactNode } from 'react';
import type { StorageOptions } from '../../game/keeping/storage.js';
import type { ServerOptions } from '../../game/server/useServerGame.js';
import type { BOARD_PROPS } from '../board/Grid.js';
import type { FrameProps } from '../frame/Frame.js';
import type { BoardCallbacks } from '../Minesweeper.js';
import type { MinesweeperOptions } from '../useMinesweeper.js';
import type { BestTimes } from './bestTimes.js';
import type { MenuItem } from './chrome/types.js';
import type { TitleBarProps } from './chrome/WindowFrame.js';
import type { WindowLabelProps } from './labels.js';
import type { WindowSettings } from './settings.js';

/** Items to add at the end of a menu, or a function from its own items to those that it should have. */
export type MenuChange = readonly MenuItem[] | ((items: MenuItem[]) => readonly MenuItem[]);

/** The props of `<MinesweeperWindow/>`. */
export interface MinesweeperWindowProps<View extends BoardView = Game>
  extends StorageOptions,
    ServerOptions,
    TitleBarProps,
    WindowLabelProps,
    BoardCallbacks<View>,
    Pick<FrameProps, 'theme' | 'hideClock' | (typeof BOARD_PROPS)[number]>,
    Omit<HTMLAttributes<HTMLDivElement>, 'title'> {
  /**
   * How many CSS pixels each of the game's pixels takes. `auto` suits the screen, and `fit` fills
   * the container. Default: `auto`.
   */
  scale?: number | 'auto' | 'fit' | undefined;
  /** Shows the flag mode switch. Default: on touch screens only. */
  flagSwitch?: boolean | undefined;
  /** Offers hints, mine chances and the solver's play in the Help menu. Default: true. */
  hints?: boolean | undefined;
  /** Pauses the game, and covers the board, while the page is hidden. Default: true. */
  pauseWhenHidden?: boolean | undefined;
  /** Gives the board the focus when it mounts, makes the menus' keys work anywhere on the page, and lets its dialogs block all of it. Default: false. */
  ownsPage?: boolean | undefined;
  /** The settings to begin with, until the player changes them. */
  defaultSettings?: Partial<WindowSettings> | undefined;
  /** Settings that you own. Those that you leave out stay with the window. */
  settings?: Partial<WindowSettings> | undefined;
  /** Called with the settings that the player has changed. */
  onSettingsChange?: ((change: Partial<WindowSettings>) => void) | undefined;
  /** A game that you own, or any other view of one. The menu then offers other boards only if you pass `onNewGame`. */
  game?: View | undefined;
  /** With `game`, called with the options of the game that the player has asked for. */
  onNewGame?: ((options: MinesweeperOptions) => void) | undefined;
  /** Best times that you own. */
  bestTimes?: BestTimes | undefined;
  /** Adds to the Game menu, or changes it. */
  gameMenu?: MenuChange | undefined;
  /** Adds to the Help menu, or changes it. */
  helpMenu?: MenuChange | undefined;
  /** A few words at the end of the menu bar. */
  badge?: ReactNode;
  /** Shows under the board, after the result if there is one. */
  children?: ReactNode;
}

export type WindowProps = MinesweeperWindowProps<BoardView>;
