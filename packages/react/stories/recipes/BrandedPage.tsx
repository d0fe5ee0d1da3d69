import { type CustomTheme, Minesweeper, type MinesweeperProps } from '@minado/react';
import { useState } from 'react';
import { styled } from 'styled-components';

const Page = styled.section`
  --brand: light-dark(#2f6b3a, #4f8a57);
  --paper: light-dark(#f6f1e3, #17211a);
  --line: light-dark(#ddd5bb, #2b3a2f);
  display: grid;
  gap: 16px;
  justify-items: center;
  padding: 24px 8px;
  background: var(--paper);
  color: light-dark(#1e3320, #eef3e6);
  h2 { margin: 0; font: 700 26px Georgia, serif; }
`;

// The game takes its colours from the page's own variables.
const brand = {
  covered: 'var(--brand)',
  light: 'var(--brand)',
  ground: 'var(--paper)',
  shadow: 'var(--line)',
};
const light: CustomTheme = { base: 'modern', ...brand, display: '#1e3320' };
const dark: CustomTheme = { base: 'dark', ...brand, open: '#0d140f', display: '#0d140f' };

const MODES = {
  System: { colorScheme: 'light dark', theme: { light, dark } },
  Light: { colorScheme: 'light', theme: light },
  Dark: { colorScheme: 'dark', theme: dark },
};
type Mode = keyof typeof MODES;

const flag = (
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <path d="M3 13C2 6 7 2 14 2c0 7-4 12-11 11z" fill="#d9f2a3" />
  </svg>
);

export function BrandedPage(props: MinesweeperProps) {
  const [mode, setMode] = useState<Mode>('System');
  const { colorScheme, theme } = MODES[mode];
  return (
    <Page style={{ colorScheme }}>
      <h2>Weed the garden</h2>
      <Minesweeper {...props} theme={theme} icons={{ flag }} />
      <label>
        Colours{' '}
        <select value={mode} onChange={(event) => setMode(event.target.value as Mode)}>
          {Object.keys(MODES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
    </Page>
  );
}
