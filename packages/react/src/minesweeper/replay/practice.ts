import type { Neighbourhood, Topology } from '@minado/core';
import { playReplay, type Replay } from '@minado/core/replay';

/** A position from a replay, as options for `createGame` or props for `<Minesweeper/>`. */
export interface Practice {
  readonly layout: readonly string[];
  readonly position: readonly string[];
  readonly topology: Topology;
  readonly neighbourhood?: Neighbourhood;
}

/** The position before a move. Wrong flags are left out, since one could hide the way forward. */
export function practiceAt(replay: Replay, index: number): Practice {
  const { layout, topology = 'square', neighbourhood } = replay;
  const game = playReplay({ ...replay, moves: replay.moves.slice(0, index) });
  const position = layout.map((row, y) =>
    row.replace(/[^_]/g, (symbol, x: number) => {
      const state = game.cellAt(x, y);
      if (typeof state === 'number') return String(state);
      return (state === 'flag' || state === 'exploded') && symbol === '*' ? 'F' : '.';
    }),
  );
  return { layout, position, topology, ...(neighbourhood && { neighbourhood }) };
}
