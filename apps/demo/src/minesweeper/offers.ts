import { loadGame, type Replay, replayOf, saveReplay } from '@minado/core/replay';
import { dailyBoard } from '@minado/core/solver';
import { showProblem } from '../problems/Problem.js';
import { today } from '../shell/days.js';
import { useSettings } from '../shell/settings.js';
import { type BoardNote, dailyId } from './daily.js';
import { openGame } from './game.js';
import { history, noteSeen, seenBoards } from './history.js';
import type { SiteSession } from './useSiteGame.js';

/** Begins a board that was not dealt here. A new game after it has the same size. */
function offer(session: SiteSession, board: Omit<Replay, 'moves'>, note: BoardNote): void {
  const { questionMarks } = useSettings.getState();
  const game = openGame(saveReplay({ ...board, questionMarks, moves: [] }));
  session.askFirst(() => session.begin(game, note));
}

/** Only the first try at a day's board is a fair one. A try that is on show stays on show. */
async function offerDailyBoard(session: SiteSession): Promise<void> {
  const day = today();
  if (session.note?.day === day) return;
  const board = dailyBoard(day);
  const earlier = await Promise.all([
    history.get(dailyId(day)),
    seenBoards.get(dailyId(day)),
    seenBoards.get(board.layout.join('')),
  ]);
  offer(session, { ...board, dealt: 'no-guess', assisted: earlier.some(Boolean) }, { day });
}

async function offerLinkedBoard(session: SiteSession, save: string): Promise<void> {
  const replay = replayOf(loadGame(save));
  // Opening a board shows none of its mines, so a friend's link costs nobody the day's try.
  const isTodays = !replay.position && `${replay.layout}` === `${dailyBoard(today()).layout}`;
  if (isTodays) return offerDailyBoard(session);
  noteSeen(replay.layout);
  offer(session, { ...replay, assisted: false }, { isGiven: true });
}

/** Offers the board of `/daily` or `/board/<save>`, or says under a `title` why it cannot. */
export function offerBoardAt(path: string, session: SiteSession, title: string): Promise<void> {
  const offered = path.startsWith('/daily')
    ? offerDailyBoard(session)
    : offerLinkedBoard(session, path.slice('/board/'.length));
  return offered.catch((error) => showProblem(title, error));
}
