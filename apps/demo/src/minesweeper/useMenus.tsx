import type { BoardView, Game } from '@minado/core';
import { replayOf } from '@minado/core/replay';
import { useGameState } from '@minado/react';
import type { MenuItem, MinesweeperWindowProps } from '@minado/react/window';
import { navigate } from 'wouter/use-hash-location';
import { openFile, share, watchReplay } from '../replay/actions.js';
import { pickFile } from '../shell/files.js';
import { useText } from '../shell/locales/en.js';
import { showOptions } from '../shell/Taskbar.js';
import { useMinesweeperText } from './locales/en.js';

/** The window's menus, with the site's items added. */
export function useMenus(
  view: BoardView,
  game: Game | undefined,
  isDaily: boolean,
): Pick<MinesweeperWindowProps, 'gameMenu' | 'helpMenu'> {
  const text = useText();
  const { menu } = useMinesweeperText();
  const status = useGameState(view, (state) => state.status);
  // Both give away the mines, so they wait for the end.
  const disabled = !game || (status !== 'won' && status !== 'lost');

  const daily = {
    id: 'daily',
    label: text.levels.daily,
    radio: true,
    checked: isDaily,
    onSelect: () => navigate('/daily'),
  };
  const files = [
    {
      id: 'replay',
      label: menu.replay,
      disabled,
      startsGroup: true,
      onSelect: () => game && watchReplay(replayOf(game)),
    },
    {
      id: 'share',
      label: menu.share,
      disabled,
      onSelect: () => game && share(replayOf(game), true),
    },
    { id: 'open', label: text.openFile, onSelect: () => pickFile(openFile) },
  ];

  function adapt(item: MenuItem): MenuItem[] {
    if (item.id === 'how-to-play') return [{ ...item, onSelect: () => navigate('/help') }];
    if (item.id === 'options') return [{ ...item, onSelect: showOptions }];
    if (item.id === 'best-times') return [...files, { ...item, startsGroup: false }];
    if (item.radio)
      return [
        { ...item, checked: item.checked && !isDaily },
        ...(item.id === 'custom' ? [daily] : []),
      ];
    return [item];
  }
  const change = (items: MenuItem[]): MenuItem[] => items.flatMap(adapt);
  return { gameMenu: change, helpMenu: change };
}
