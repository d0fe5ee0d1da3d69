import type { Game } from '@minado/core';
import { useCell, useGameState, useMinesweeper } from '@minado/react';

const PLACES = [0, 1, 2, 3, 4, 5];
const SYMBOLS: Record<string, string> = { covered: '', 0: '', mine: '✱', exploded: '✱', flag: '⚑' };

function Square({ game, x, y }: { game: Game; x: number; y: number }) {
  const state = useCell(game, x, y);
  return (
    <button
      type="button"
      aria-label={`Row ${y + 1}, column ${x + 1}: ${state}`}
      onClick={() => game.reveal(x, y)}
      style={{
        height: 40,
        border: 0,
        borderRadius: 20,
        color: '#224',
        background: state === 'covered' ? '#9bd' : '#eef',
      }}
    >
      {SYMBOLS[state] ?? state}
    </button>
  );
}

export function ButtonGrid() {
  const game = useMinesweeper({ width: PLACES.length, height: PLACES.length, mines: 4 });
  const status = useGameState(game, (state) => state.status);
  return (
    <>
      <div
        style={{ display: 'grid', gridTemplateColumns: `repeat(${PLACES.length}, 40px)`, gap: 4 }}
      >
        {PLACES.map((y) => PLACES.map((x) => <Square key={`${x},${y}`} game={game} x={x} y={y} />))}
      </div>
      <p>
        <button type="button" onClick={game.restart}>
          New game
        </button>{' '}
        <output>{status}</output>
      </p>
    </>
  );
}
