import type { BoardView, Game } from '@minado/core';
import { replayOf } from '@minado/core/replay';
import { useGameState } from '@minado/react';
import type { MenuItem, MinesweeperWindowProps } from '@minado/react/window';
import { navigate } from 'wouter/use-hash-location';
import { openOnceLoaded, withActions } from '../replay/loadActions.js';
import { confirm } from '../shell/Dialog.js';
import { pickFile } from '../shell/fileInput.js';
import { useText } from '../shell/locales/en.js';
import { showOptions } from '../shell/Taskbar.js';
import { useMinesweeperText } from './locales/en.js';
import { loadBestTimes } from './useBestTimes.js';

const HELP = ['undo', 'hint', 'chances', 'watch'];

/** The window's menus, with the site's items added. */
export function useMenus(
  view: BoardView,
  game: Game | undefined,
  isDaily: boolean,
  isFairDaily: boolean,
): Pick<MinesweeperWindowProps, 'gameMenu' | 'helpMenu'> {
  const text = useText();
  const { menu, daily: dailyText } = useMinesweeperText();
  const status = useGameState(view, (state) => state.status);
  // Both give away the mines, so they wait for the end.
  const disabled = !game || (status !== 'won' && status !== 'lost');

  const daily = {
    id: 'daily',
    label: menu.daily,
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
      onSelect: () => game && withActions(({ watchReplay }) => watchReplay(replayOf(game))),
    },
    {
      id: 'share',
      label: menu.share,
      disabled,
      onSelect: () => game && withActions(({ share }) => share(replayOf(game), true)),
    },
    { id: 'open', label: text.openFile, onSelect: () => pickFile(openOnceLoaded) },
  ];

  function adapt(item: MenuItem): MenuItem[] {
    if (item.id === 'how-to-play') return [{ ...item, onSelect: () => navigate('/help') }];
    if (item.id === 'options') return [{ ...item, onSelect: showOptions }];
    if (item.id === 'best-times')
      return [
        ...files,
        { ...item, startsGroup: false, onSelect: () => loadBestTimes().finally(item.onSelect) },
      ];
    if (isFairDaily && HELP.includes(item.id ?? '') && !item.checked)
      return [
        { ...item, onSelect: () => confirm(item.label, dailyText.helpWarning, item.onSelect) },
      ];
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
