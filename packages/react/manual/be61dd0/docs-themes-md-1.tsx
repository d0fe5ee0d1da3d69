import { Minesweeper } from '@minado/react';

<>
  <Minesweeper theme={{ base: 'modern', covered: 'var(--brand)', ground: 'oklch(97% 0.02 90)' }} />
  <Minesweeper theme="auto" />
  <Minesweeper theme={{ light: 'classic', dark: { base: 'dark', covered: 'teal' } }} />
</>;
