import type { ReactElement, ReactNode } from 'react';
import type { ThemeName } from '../themes.js';

const THEMES: ThemeName[] = ['classic', 'modern', 'dark', 'high-contrast'];

export function Shelf({ children }: { children: ReactNode }): ReactElement {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8, padding: 8, background: '#8a94a6' }}>
      {children}
    </div>
  );
}

export function inEveryTheme(render: (theme: ThemeName) => ReactNode): ReactElement {
  return (
    <>
      {THEMES.map((theme) => (
        <Shelf key={theme}>{render(theme)}</Shelf>
      ))}
    </>
  );
}
