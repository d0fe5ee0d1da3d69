import { createGame } from '@minado/core';
import { Minesweeper, type MinesweeperProps } from '@minado/react';
import { create } from 'zustand';

const LEVELS = ['beginner', 'intermediate'] as const;

const useGameStore = create(() => ({ game: createGame(), wins: 0 }));

export function StoredGame(props: MinesweeperProps) {
  const { game, wins } = useGameStore();
  return (
    <>
      <p style={{ display: 'flex', gap: 8 }}>
        {LEVELS.map((level) => (
          <button
            key={level}
            type="button"
            onClick={() => useGameStore.setState({ game: createGame({ level }) })}
          >
            {level}
          </button>
        ))}
        Wins: {wins}
      </p>
      <Minesweeper
        {...props}
        game={game}
        onEnd={({ status }) => status === 'won' && useGameStore.setState({ wins: wins + 1 })}
      />
    </>
  );
}
