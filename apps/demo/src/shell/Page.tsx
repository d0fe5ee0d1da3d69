import { WindowFrame } from '@minado/react/window';
import type { ReactElement, ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useRankedStatus } from '../ranking/choice.js';
import { ICONS, type PageName } from './icons.js';
import { useText } from './locales/en.js';
import { useDocumentTitle } from './useDocumentTitle.js';
import { useLook } from './useLook.js';

interface PageProps {
  name: PageName;
  /** For tables and charts. */
  wide?: boolean;
  /** Where closing it goes. Default: Minesweeper. */
  closesTo?: string | undefined;
  children: ReactNode;
}

/** A page of the site, as a window whose content scrolls. */
export function Page({ name, wide, closesTo = '/', children }: PageProps): ReactElement {
  const { pages, options } = useText();
  const title = pages[name];
  const { status } = useRankedStatus();
  useDocumentTitle(title);
  return (
    <WindowFrame
      {...useLook()}
      className={wide ? 'page wide' : 'page'}
      title={status ? `${title} · ${options.rankedInAWord}` : title}
      headingLevel={1}
      icon={<img src={ICONS[name]} alt="" />}
      onClose={() => navigate(closesTo)}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="page-content" aria-label={title} tabIndex={0}>
        {children}
      </section>
    </WindowFrame>
  );
}
