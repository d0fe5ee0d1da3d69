import { checkOptions } from '../../common/checks.js';
import { MinadoError } from '../../common/errors.js';
import type { GameStatus } from '../../runner/view.js';
import type { Point } from '../board/graph.js';
import { formatLayout, parseLayout } from '../board/layout.js';
import { checkStart, checkTopology } from '../board/limits.js';
import { playReplay, type Replay } from './replay.js';
import { parseSave } from './save.js';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function firstCellOf({ start, moves }: Replay): Point | undefined {
  return start ?? moves.filter((move) => 'x' in move).find(({ type }) => type === 'reveal');
}

/**
 * For a server that dealt a board: plays a player's save again, and says how it ended. Throws if the
 * save is damaged, or is not a game on that deal. `elapsed` is by the player's own clock.
 */
export function verifyGame(
  save: string,
  deal: Pick<Replay, 'layout' | 'start' | 'topology' | 'position' | 'neighbourhood' | 'lives'>,
): { status: GameStatus; elapsed: number; assisted: boolean } {
  checkOptions(deal, '{ layout, start }');
  const topology = checkTopology(deal.topology);
  const dealt = parseLayout(deal.layout, topology);
  const start = deal.start && checkStart(dealt, deal.start);
  const replay = parseSave(save, { maxCells: dealt.width * dealt.height });

  if (!isSame(replay.layout, formatLayout(dealt.mineMap, dealt)))
    throw new MinadoError('invalid-layout', 'The save is of another board than the one dealt.');
  const first = firstCellOf(replay);
  if (start && first && (first.x !== start.x || first.y !== start.y)) {
    throw new MinadoError(
      'invalid-layout',
      `The save begins at (${first.x}, ${first.y}), but the deal at (${start.x}, ${start.y}).`,
    );
  }
  const termsOf = ({ position, neighbourhood, lives = 1 }: typeof deal): unknown => [
    position,
    neighbourhood,
    lives,
  ];
  if (replay.topology !== topology || replay.forgiving || !isSame(termsOf(replay), termsOf(deal))) {
    throw new MinadoError(
      'invalid-option',
      'The save has other rules or another starting position than the deal.',
    );
  }
  const game = playReplay(replay);
  const { status, assisted } = game.getState();
  return { status, elapsed: game.elapsed(), assisted };
}
