import { createGame, type Game, type GameOptions } from '@minado/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { ThemeName } from '../../index.js';

const THEMES: ThemeName[] = ['classic', 'modern', 'dark', 'high-contrast'];

const LAYOUT = [
  '....*....',
  '*........',
  '.........',
  '*........',
  '.......**',
  '......*..',
  '*....*...',
  '.*.......',
  '....*....',
];

export const POSITIONS = {
  ready(): void {},
  playing(game: Game): void {
    game.reveal(7, 1);
    game.mark(4, 0);
    game.mark(0, 1);
    game.mark(0, 2);
    game.mark(0, 2);
  },
  paused(game: Game): void {
    POSITIONS.playing(game);
    game.pause();
  },
  lost(game: Game): void {
    POSITIONS.playing(game);
    game.mark(8, 8);
    game.reveal(6, 5);
  },
  won(game: Game): void {
    for (const [y, row] of LAYOUT.entries()) {
      for (const [x, symbol] of [...row].entries()) if (symbol === '.') game.reveal(x, y);
    }
  },
};

/** A game that has been played up to some position, made once for a story. */
export function useStagedGame(
  stage: (game: Game) => void,
  options: GameOptions = { layout: LAYOUT },
): Game {
  const [game] = useState(() => {
    const staged = createGame(options);
    stage(staged);
    return staged;
  });
  return game;
}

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
