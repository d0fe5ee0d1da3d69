import { createGame, type Game, type Level } from '@minado/core';
import { bestMove, positionOf } from '@minado/core/solver';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { create } from 'zustand';
import { Minesweeper } from '../../index.js';
// The whole file, so that the code on show has its imports.
import source from './ownership.stories.tsx?raw';

const meta: Meta = {
  title: 'Recipes/Own the game',
  parameters: { controls: { disable: true, include: [] }, docs: { source: { code: source } } },
};
export default meta;

interface GameStore {
  game: Game;
  wins: number;
  play(level: Level): void;
}

const useGameStore = create<GameStore>((set) => ({
  game: createGame(),
  wins: 0,
  play: (level) => set({ game: createGame({ level }) }),
}));

/** The store holds the game's handle, and never its cells, so the game outlives the component. */
export const WithZustand: StoryObj = {
  render: function StoredGame() {
    const { game, wins, play } = useGameStore();
    return (
      <>
        <p>
          {(['beginner', 'intermediate'] as const).map((level) => (
            <button key={level} type="button" onClick={() => play(level)}>
              {level}
            </button>
          ))}{' '}
          Wins: {wins}
        </p>
        <Minesweeper
          game={game}
          scale={2}
          onEnd={({ status }) => status === 'won' && useGameStore.setState({ wins: wins + 1 })}
        />
      </>
    );
  },
};

/** The engine and the solver need no components, and no DOM. This is a whole game, as text. */
export const Headless: StoryObj = {
  render: () => {
    const game = createGame({ seed: 3 });
    const log: string[] = [];
    game.subscribe(({ move, cells, state }) =>
      log.push(`${JSON.stringify(move)} changed ${cells.length}: ${state.status}`),
    );
    while (['ready', 'playing'].includes(game.getState().status)) {
      const { x, y } = bestMove(positionOf(game));
      game.reveal(x, y);
    }
    return (
      <pre style={{ whiteSpace: 'pre-wrap' }}>
        {[...positionOf(game).rows, '', ...log].join('\n')}
      </pre>
    );
  },
};
