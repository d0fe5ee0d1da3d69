import type { BoardView, Game } from '@minado/core';
import { loadGame, saveGame } from '@minado/core/replay';
import { type Session, useGameState } from '@minado/react';
import type { BestTimes } from '@minado/react/window';
import { useEffect, useMemo, useRef } from 'react';
import { resultOf, useRankedGame } from '../ranking/choice.js';
import { useSettings } from '../shell/settings.js';
import { useKeptGame } from '../storage/keptGame.js';
import type { BestTime } from './bestTimes.js';
import type { BoardNote } from './daily.js';
import { gameOfSettings, MINESWEEPER, openGame } from './game.js';
import { recordGame } from './record.js';
import { useBestTimes } from './useBestTimes.js';

export type SiteSession = Session<Game, BoardNote>;

interface SiteGame {
  session: SiteSession;
  /** What is on show: the session's game, or a ranked one in its place. */
  view: BoardView;
  /** The whole game behind it. A ranked one has none until it is over. */
  game: Game | undefined;
  bestTimes: BestTimes;
  /** Whether this is the try that counts for a day, and can still be spent. */
  isFairDaily: boolean;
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
  const { game: local, note } = session;
  const shown = useRankedBoard(session);
  // A ranked record has its name.
  const bestTimes = useBestTimes(() => (shown.view === local ? ending.current : undefined));
  const isFair = useGameState(
    local,
    ({ status, assisted }) => !assisted && (status === 'ready' || status === 'playing'),
  );
  const isFairDaily = isFair && note?.day !== undefined;
  // The face and F2 ask nothing in any other game.
  const play: Game['play'] = (move) =>
    move.type === 'restart' ? session.askFirst(local.restart) : local.play(move);
  const view = isFairDaily ? { ...local, play } : shown.view;
  return { session, view, game: isFairDaily ? (view as Game) : shown.game, bestTimes, isFairDaily };
}
