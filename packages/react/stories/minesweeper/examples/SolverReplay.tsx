import { createGame, type GameOptions } from '@minado/core';
import { replayOf } from '@minado/core/replay';
import { bestMove, positionOf } from '@minado/core/solver';
import { ReplayPlayer, type ReplayPlayerProps } from '@minado/react/replay';
import { useMemo } from 'react';

/** The solver plays a game. After `carefulMoves`, it opens cells in reading order. */
function record(board: GameOptions, carefulMoves: number) {
  let time = 0;
  const game = createGame({ ...board, now: () => time });
  const { width } = game.getState();
  for (let move = 0; ['ready', 'playing'].includes(game.getState().status); move++) {
    const position = positionOf(game);
    const next = position.rows.join('').indexOf('.');
    const { x, y } =
      move < carefulMoves ? bestMove(position) : { x: next % width, y: Math.floor(next / width) };
    game.reveal(x, y);
    time += 250 + ((move * 137) % 500);
  }
  return replayOf(game);
}

interface Props extends Omit<ReplayPlayerProps, 'replay'> {
  board: Pick<GameOptions, 'level' | 'seed' | 'topology'>;
  carefulMoves?: number;
}

export function SolverReplay({ board, carefulMoves = Infinity, ...props }: Props) {
  const { level, seed, topology } = board;
  const replay = useMemo(
    () => record({ level, seed, topology }, carefulMoves),
    [level, seed, topology, carefulMoves],
  );
  return <ReplayPlayer {...props} replay={replay} />;
}
