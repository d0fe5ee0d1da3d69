import { type ReactElement, useEffect, useRef } from 'react';
import icon from '../minesweeper/icon.svg';
import { setWindowOpen, showDialog, useMinesweeperStore } from '../stores/minesweeper.js';
import { changeSettings } from '../stores/settings.js';
import { useLocale, useText } from '../text/useText.js';

export function Taskbar(): ReactElement {
  const text = useText();
  const otherLocale = useLocale() === 'en' ? 'pt-BR' : 'en';
  const isWindowOpen = useMinesweeperStore((store) => store.isWindowOpen);

  const task = useRef<HTMLButtonElement>(null);

  // The window takes the focus with it when it goes.
  useEffect(() => {
    if (!isWindowOpen) task.current?.focus();
  }, [isWindowOpen]);

  return (
    <footer className="taskbar">
      <button
        type="button"
        className="button task"
        ref={task}
        aria-pressed={isWindowOpen}
        onClick={() => setWindowOpen(!isWindowOpen)}
      >
        <img src={icon} alt="" />
        <span>{text.minesweeper}</span>
      </button>
      <button type="button" className="button" onClick={() => showDialog({ name: 'options' })}>
        {text.options.title}
      </button>
      <button
        type="button"
        className="button"
        lang={otherLocale}
        onClick={() => changeSettings({ locale: otherLocale })}
      >
        {text.otherLanguage}
      </button>
    </footer>
  );
}
