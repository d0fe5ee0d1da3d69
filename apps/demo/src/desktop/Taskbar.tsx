import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { showDialog } from '../stores/dialog.js';
import { changeSettings } from '../stores/settings.js';
import { useLocale, useText } from '../text/useText.js';
import { ICONS, MAIN_PAGES, pathOf } from './icons.js';

export function Taskbar(): ReactElement {
  const text = useText();
  const otherLocale = useLocale() === 'en' ? 'pt-BR' : 'en';
  const page = useLocation()[0].split('/')[1] || 'minesweeper';

  return (
    <nav className="taskbar" aria-label={text.taskbar}>
      {MAIN_PAGES.map((name) => (
        <Link
          key={name}
          href={pathOf(name)}
          className={`button task ${name}`}
          title={text.pages[name]}
          aria-current={name === page ? 'page' : undefined}
        >
          <img src={ICONS[name]} alt="" />
          <span>{text.pages[name]}</span>
        </Link>
      ))}
      <button
        type="button"
        className="button task tray"
        title={text.pages.options}
        onClick={() => showDialog({ name: 'options' })}
      >
        <img src={ICONS.options} alt="" />
        <span>{text.pages.options}</span>
      </button>
      <button
        type="button"
        className="button task"
        lang={otherLocale}
        title={text.otherLanguage}
        onClick={() => changeSettings({ locale: otherLocale })}
      >
        <b aria-hidden>{otherLocale.slice(0, 2).toUpperCase()}</b>
        <span>{text.otherLanguage}</span>
      </button>
    </nav>
  );
}
