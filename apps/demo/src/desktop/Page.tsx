import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useText } from '../text/useText.js';
import { ICONS, type PageName } from './icons.js';
import { TitleButton } from './TitleButton.js';

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

interface PageProps {
  name: PageName;
  /** For tables and charts. */
  wide?: boolean;
  children: ReactNode;
}

/** A page of the site, as a window whose content scrolls. Closing it goes back to Minesweeper. */
export function Page({ name, wide, children }: PageProps): ReactElement {
  const text = useText();
  const [, navigate] = useLocation();
  const title = text.pages[name];
  useDocumentTitle(title);
  return (
    <div className={`window page${wide ? ' wide' : ''}`}>
      <div className="title-bar">
        <img src={ICONS[name]} alt="" />
        <h1>{title}</h1>
        <TitleButton glyph="close" label={text.close} onClick={() => navigate('/')} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="page-content" aria-label={title} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}
