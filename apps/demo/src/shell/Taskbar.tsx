import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { Button } from './Button.js';
import { showDialog } from './Dialog.js';
import { ICONS, MAIN_PAGES, pathOf } from './icons.js';
import { useText } from './locales/en.js';
import { useSettings } from './settings.js';
import { LANGUAGES, LOCALES, useLocale } from './text.js';

export async function showOptions(): Promise<void> {
  const { OptionsDialog } = await import('../options/OptionsDialog.js');
  showDialog(<OptionsDialog />);
}

export function Taskbar(): ReactElement {
  const text = useText();
  const otherLocale = LOCALES[LOCALES.indexOf(useLocale()) + 1] ?? 'en';
  const page = useLocation()[0].split('/')[1] || 'minesweeper';

  return (
    // A click takes no focus, so that the keys go on playing the game afterwards.
    <nav
      className="taskbar"
      aria-label={text.taskbar}
      data-minado-clear=""
      onMouseDown={(event) => event.preventDefault()}
    >
      <Link href="/desktop" className="button start">
        Minado
      </Link>
      <div className="tasks">
        <div className="places">
          {MAIN_PAGES.map((name) => (
            <Link
              key={name}
              href={pathOf(name)}
              className="button task"
              title={text.pages[name]}
              aria-current={name === (page === 'room' ? 'rooms' : page) ? 'page' : undefined}
            >
              <img src={ICONS[name]} alt="" />
              <span>{text.pages[name]}</span>
            </Link>
          ))}
        </div>
        <Button className="task tray" title={text.pages.options} onClick={() => showOptions()}>
          <img src={ICONS.options} alt="" />
          <span>{text.pages.options}</span>
        </Button>
        <Button
          className="task"
          lang={otherLocale}
          title={LANGUAGES[otherLocale]}
          onClick={() => useSettings.change({ locale: otherLocale })}
        >
          <b aria-hidden>{otherLocale.slice(0, 2).toUpperCase()}</b>
          <span>{LANGUAGES[otherLocale]}</span>
        </Button>
      </div>
    </nav>
  );
}
