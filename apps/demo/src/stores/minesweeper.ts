import { createGame, type Game, type GameEvent, type Level, presets } from '@minado/core';
import { type Replay, saveGame, saveReplay } from '@minado/core/replay';
import * as v from 'valibot';
import { create } from 'zustand';
import {
  type Attempt,
  attemptSchema,
  hasBegun,
  isOver,
  newAttempt,
  recordAttempt,
  recordRetry,
} from './attempt.js';
import { showDialog } from './dialog.js';
import { createDeal, isRanked, loadWithWallTime } from './minesweeperDeal.js';
import { savedGame } from './savedGame.js';
import { parsedBy } from './schemas.js';
import { type CustomBoard, changeSettings, useSettings } from './settings.js';
import { newId } from './storedList.js';
import { metaOf, sendResult } from './tickets.js';

interface Playing {
  game: Game;
  attempt: Attempt;
}

interface MinesweeperStore extends Playing {
  /** Help is never stored: a game must not become assisted by a choice made on another day. */
  showsChances: boolean;
  isSolverPlaying: boolean;
}

/** Long enough to see the sunglasses, and for the winning tap's click not to land on the dialog. */
const RECORD_DIALOG_DELAY_MS = 400;

const deal = createDeal((): boolean => {
  const { game, showsChances, isSolverPlaying } = getState();
  return showsChances || isSolverPlaying || game.getState().assisted;
});

function fromSettings(): Playing {
  const { level, custom, questionMarks } = useSettings.getState();
  const board = level === 'custom' ? custom : presets[level];
  const game = createGame({ ...board, questionMarks, deal });
  return { game, attempt: newAttempt('dealt') };
}

const load = (save: string): Game => loadWithWallTime(save, deal);
export const SAVE_KEY = 'minado:minesweeper';
const SAVE_VERSION = 1;
const playingSchema = v.object({ game: parsedBy(load), attempt: attemptSchema });
const saved = savedGame(SAVE_KEY, SAVE_VERSION, playingSchema);

const progressOf = (game: Game): number =>
  game.moves().filter(({ type }) => type !== 'pause' && type !== 'resume').length;

/** Whether one is the same game as another, further on. */
function isAhead(one: Playing, other: Playing): boolean {
  return (
    one.attempt.id !== null &&
    one.attempt.id === other.attempt.id &&
    progressOf(one.game) > progressOf(other.game)
  );
}

export const useMinesweeperStore = create<MinesweeperStore>(() => ({
  ...(saved.read(isAhead) ?? fromSettings()),
  showsChances: false,
  isSolverPlaying: false,
}));

const { getState, setState } = useMinesweeperStore;

function save(): void {
  const { game, attempt } = getState();
  saved.write({ game: saveGame(game), attempt }, hasBegun(game.getState()));
}

function amend(change: Partial<Attempt>): void {
  setState({ attempt: { ...getState().attempt, ...change } });
}

async function recordEnding(): Promise<void> {
  const { game, attempt } = getState();
  if (attempt.isRecorded || !isOver(game.getState())) return;
  const { ticketId } = metaOf(game);
  if (isRanked(game)) sendResult(game, saveGame(game));
  const time = await recordAttempt(game, attempt);
  if (getState().attempt.id === attempt.id) {
    amend({ isRecorded: true });
    save();
  }
  if (time)
    setTimeout(() => showDialog({ name: 'new-record', time, ticketId }), RECORD_DIALOG_DELAY_MS);
}

function onEvent({ move, state, previous }: GameEvent): void {
  const { game, attempt } = getState();
  if (!move && state.status === 'ready' && !state.error) {
    // Only a retry begins as assisted, and only a retry keeps the board.
    if (state.assisted) void recordRetry(attempt);
    setState({ attempt: newAttempt(state.assisted ? attempt.source : 'dealt') });
  } else if (hasBegun(state) && !hasBegun(previous)) {
    amend({ id: attempt.id ?? newId(), playedAt: Date.now() });
    if (!isOver(state)) void recordAttempt(game, getState().attempt);
  } else if (state.status === 'playing' && state.assisted && !previous.assisted) {
    void recordAttempt(game, attempt);
  } else if (move?.type === 'resume') {
    amend({ isPausedByPlayer: false });
  }
  if (isOver(state)) setState({ isSolverPlaying: false });
  save();
  void recordEnding();
}

function pauseUnlessRanked(game: Game): void {
  if (!isRanked(game)) game.pause();
}

let stopFollowing = (): void => {};

function follow(playing: Playing): void {
  stopFollowing();
  // A deal that is still on its way would start a game that nobody sees.
  if (getState().game.getState().status === 'dealing') getState().game.retry();
  setState(playing);
  stopFollowing = playing.game.subscribe(onEvent);
}

function begin(playing: Playing): void {
  follow(playing);
  save();
}

// The clock waits until the game is on show.
pauseUnlessRanked(getState().game);
follow(getState());
void recordEnding();

// Each move is saved as it is made. This keeps the time that has passed since.
for (const type of ['pagehide', 'visibilitychange']) {
  addEventListener(type, () => {
    const { status, paused } = getState().game.getState();
    if (status === 'playing' && !paused) save();
  });
}

// Two tabs that show one game follow each other, so that neither saves an old position over a new.
saved.onOtherTab(
  (text) => text.includes(JSON.stringify(getState().attempt.id ?? 'no game')),
  (other) => {
    if (!isAhead(other, getState())) return;
    if (getState().game.getState().paused) other.game.pause();
    follow(other);
  },
);

export function playBoard(board: Level | CustomBoard): void {
  changeSettings(typeof board === 'string' ? { level: board } : { level: 'custom', custom: board });
  begin(fromSettings());
}

/** Plays a board that was not dealt here. A new game after it has the same size. */
export function playGivenBoard(
  { layout, topology, start, assisted }: Omit<Replay, 'moves'>,
  attempt: Attempt,
): void {
  const { questionMarks } = useSettings.getState();
  const game = load(saveReplay({ layout, topology, start, assisted, questionMarks, moves: [] }));
  begin({ game, attempt });
}

/** Takes up the game from a data file, unless one is in play. Its board may have been seen since. */
export function importGame(stored: string): void {
  const envelope = v.object({ version: v.literal(SAVE_VERSION), data: playingSchema });
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), stored);
  if (!parsed.success || getState().game.getState().status === 'playing') return;
  const { game, attempt } = parsed.output.data;
  if (game.getState().status !== 'playing') return;
  game.pause();
  game.assist();
  begin({ game, attempt });
}

export function setNoGuess(noGuess: boolean): void {
  changeSettings({ noGuess });
  begin(fromSettings());
}

export function setQuestionMarks(questionMarks: boolean): void {
  changeSettings({ questionMarks });
  getState().game.setQuestionMarks(questionMarks);
}

/** Does something that takes a game out of the ranking, after asking if it is in it. */
export function unrankBy(proceed: () => void): void {
  const { game } = getState();
  if (game.getState().status === 'playing' && isRanked(game))
    showDialog({ name: 'unrank', proceed });
  else proceed();
}

export function undo(): void {
  const { game } = getState();
  if (game.getState().canUndo) unrankBy(game.undo);
}

export function togglePause(): void {
  const { game } = getState();
  const { status, paused } = game.getState();
  if (status !== 'playing') return;
  unrankBy(() => {
    amend({ isPausedByPlayer: !paused });
    if (paused) game.resume();
    else game.pause();
  });
}

/** Runs a game's clock while it is on show, and returns the function that stops it. */
export function showGame(game: Game): () => void {
  if (!getState().attempt.isPausedByPlayer) game.resume();
  return () => pauseUnlessRanked(game);
}
