import type { Point } from '@minado/core';
import { type Replay, saveReplay } from '@minado/core/replay';

/** A board from a file has no start of its own, so it takes the player's, if that was safe. */
function startOf({ layout, start, moves }: Replay): Point {
  if (start) return start;
  const reveals = moves.flatMap((move) => (move.type === 'reveal' ? [move] : []));
  const row = layout.findIndex((cells) => cells.includes('.'));
  const { x, y } = reveals.find(({ x, y }) => layout[y]?.[x] === '.') ?? {
    x: layout[row]?.indexOf('.') ?? 0,
    y: row,
  };
  return { x, y };
}

export function boardPath(replay: Replay): string {
  const { layout, topology, neighbourhood, lives, forgiving, position } = replay;
  const beginning = position ? { position } : { start: startOf(replay) };
  // Not `opening`, which is a rule that the player's next games would keep.
  const dealt = replay.dealt === 'no-guess' ? replay.dealt : undefined;
  return `/board/${saveReplay({ layout, topology, neighbourhood, lives, forgiving, dealt, ...beginning, moves: [] })}`;
}

export function practicePath(position: Omit<Replay, 'moves'>): string {
  return `/learn/practise/${saveReplay({ ...position, moves: [] })}`;
}

export function replayPath(replay: Replay): string {
  return `/replay/${saveReplay(replay)}`;
}

export function addressOf(path: string): string {
  return `${location.origin}${location.pathname}#${path}`;
}
