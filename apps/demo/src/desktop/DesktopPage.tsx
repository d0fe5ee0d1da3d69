import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { ICONS, MAIN_PAGES, pathOf } from '../shell/icons.js';
import { useText } from '../shell/locales/en.js';
import { useDocumentTitle } from '../shell/useDocumentTitle.js';
import { useDesktopText } from './locales/en.js';
import './directory.css';

/** What shows when no window is open: all that the site has, with a word on each. */
export default function DesktopPage(): ReactElement {
  const { pages, tagline } = useText();
  const descriptions = useDesktopText();
  useDocumentTitle('Minado');
  return (
    <div className="directory">
      <h1>Minado</h1>
      <p>{tagline}</p>
      {MAIN_PAGES.map((name) => (
        <Link key={name} href={pathOf(name)}>
          <img src={ICONS[name]} alt="" />
          <b>{pages[name]}</b>
          <span>{descriptions[name]}</span>
        </Link>
      ))}
    </div>
  );
}
