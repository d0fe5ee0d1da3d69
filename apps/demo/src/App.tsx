import { type ReactElement, useLayoutEffect } from 'react';
import { StorageNotice } from './desktop/StorageNotice.js';
import { Taskbar } from './desktop/Taskbar.js';
import { Dialogs } from './minesweeper/dialogs/Dialogs.js';
import { MinesweeperWindow } from './minesweeper/MinesweeperWindow.js';
import { useSettings } from './stores/settings.js';
import { useLocale, useText } from './text/useText.js';

export function App(): ReactElement {
  const theme = useSettings((settings) => settings.theme);
  const locale = useLocale();
  const text = useText();

  // On the root element, since menus and dialogs render outside the app's own.
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = locale;
    document.title = text.minesweeper;
  }, [theme, locale, text]);

  return (
    <>
      <main className="desktop">
        <MinesweeperWindow />
      </main>
      <StorageNotice />
      <Taskbar />
      <Dialogs />
    </>
  );
}
