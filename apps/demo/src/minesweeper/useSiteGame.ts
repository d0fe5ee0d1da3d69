import type { BoardView, Game, Level } from '@minado/core';
import { loadGame, saveGame } from '@minado/core/replay';
import { type Session, useGameState } from '@minado/react';
import type { BestTimes } from '@minado/react/window';
import { useEffect, useMemo, useRef } from 'react';
import { resultOf, useRankedGame } from '../ranking/choice.js';
import { useSettings } from '../shell/settings.js';
import { useKeptGame } from '../storage/keptGame.js';
import { type BestTime, bestTimes } from './bestTimes.js';
import { gameOfSettings, MINESWEEPER, openGame } from './game.js';
import type { BoardNote } from './history.js';
import { recordGame } from './record.js';

export type SiteSession = Session<Game, BoardNote>;

interface SiteGame {
  session: SiteSession;
  /** What is on show: the session's game, or a ranked one in its place. */
  view: BoardView;
  /** The whole game behind it. A ranked one has none until it is over. */
  game: Game | undefined;
  bestTimes: BestTimes;
}

function useRankedBoard({ game: local, note }: SiteSession): Pick<SiteGame, 'view' | 'game'> {
  const { noGuess, difficulty, questionMarks } = useSettings();
  const level = useGameState(
    local,
    (state) => state.status === 'ready' && !state.start && state.level,
  );
  const isRankable = level && level !== 'custom' && !note && (!noGuess || difficulty === 'any');
  const remote = useRankedGame<BoardView>(
    local,
    'minesweeper',
    !!isRankable && { level, noGuess },
    ({ record, player }, id) => recordGame(loadGame(record), { id, note: undefined }, player),
  );
  const [id, record] = useGameState(remote, (state) => [state.server?.id, resultOf(state)?.record]);
  useEffect(() => {
    if (id && remote.getState().questionMarks !== questionMarks)
      remote.play?.({ type: 'question-marks', enabled: questionMarks });
  }, [id]);

  return useMemo(() => {
    if (remote === local) return { view: local, game: local };
    // With the log and the mines, the window can show the figures of the result.
    const game = record ? loadGame(record) : undefined;
    return { view: { ...game, ...remote }, game };
  }, [local, remote, record]);
}

/** The game on show, and the best times that its endings set. */
export function useSiteGame(): SiteGame {
  const ending = useRef<Promise<BestTime | undefined>>(undefined);
  const session = useKeptGame<Game, BoardNote>(MINESWEEPER, {
    create: gameOfSettings,
    save: saveGame,
    load: openGame,
    onEnd(game, identity) {
      ending.current = recordGame(game, identity);
      return ending.current;
    },
  });
  const shown = useRankedBoard(session);
  const times = (bestTimes.useItems() ?? []).map(({ id, ...time }) => {
    const [level, noGuess] = id.split('-');
    return { ...time, level: level as Level, noGuess: noGuess !== undefined };
  });

  // The history has judged the win already, since it also knows where the board came from.
  async function add({ player }: { player: string }): Promise<boolean> {
    // A ranked record has its name.
    const time = shown.view === session.game ? await ending.current : undefined;
    if (time && player) void bestTimes.add([{ ...time, player }]);
    return time !== undefined;
  }
  return { session, ...shown, bestTimes: { times, add, clear: bestTimes.clear } };
}
