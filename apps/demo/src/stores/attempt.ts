import { type Game, type GameState, type Level, presets } from '@minado/core';
import { measureGame, replayOf, saveReplay } from '@minado/core/replay';
import * as v from 'valibot';
import { type BestTime, bestTimes } from './bestTimes.js';
import { history, type PlayedGame, replays } from './history.js';
import { timestamp } from './schemas.js';
import { type CustomBoard, LEVELS, useSettings } from './settings.js';
import { metaOf } from './tickets.js';

export const attemptSchema = v.object({
  /** Its place in the history. Null until the first reveal, except on a daily board. */
  id: v.nullable(v.string()),
  playedAt: timestamp,
  /** A board from a link or a file is `given`: someone has seen it. */
  source: v.picklist(['dealt', 'daily', 'given']),
  isRecorded: v.boolean(),
  /** A pause that the site made ends by itself, and the player's own does not. */
  isPausedByPlayer: v.boolean(),
});

/** What the site knows of one try at a board, beyond what the game does. */
export type Attempt = v.InferOutput<typeof attemptSchema>;

export function newAttempt(source: Attempt['source'], id: string | null = null): Attempt {
  return { id, playedAt: Date.now(), source, isRecorded: false, isPausedByPlayer: false };
}

export function hasBegun({ status }: GameState): boolean {
  return status !== 'ready' && status !== 'dealing';
}

export function isOver({ status }: GameState): boolean {
  return status === 'won' || status === 'lost';
}

export function levelOf({
  width,
  height,
  mines,
  topology,
}: Pick<GameState, keyof CustomBoard>): Level | undefined {
  return LEVELS.find((level) => {
    const preset = presets[level];
    return (
      topology === 'square' &&
      preset.width === width &&
      preset.height === height &&
      preset.mines === mines
    );
  });
}

function entryOf(game: Game, id: string, { playedAt, source }: Attempt): PlayedGame {
  const state = game.getState();
  const level = levelOf(state);
  const category = level && metaOf(game).noGuess ? (`${level}-no-guess` as const) : level;
  const unfair = source === 'given' ? 'seen' : state.assisted ? 'assisted' : undefined;
  const {
    elapsed = 0,
    bbbv = 0,
    solvedBbbv = 0,
    clicks = 0,
  } = isOver(state) ? measureGame(game) : {};
  return {
    id,
    playedAt,
    category: source === 'daily' ? 'daily' : (category ?? 'custom'),
    result: state.status === 'won' || state.status === 'lost' ? state.status : 'unfinished',
    ...(unfair && { unfair }),
    milliseconds: elapsed,
    bbbv,
    solvedBbbv,
    clicks,
  };
}

/**
 * Enters a game in the history as it stands. Returns its time if that is a new best, which is
 * stored at once, so that it outlives a tab closed before the name is given.
 */
export async function recordAttempt(game: Game, attempt: Attempt): Promise<BestTime | undefined> {
  if (!attempt.id) return;
  const own = entryOf(game, attempt.id, attempt);
  const { id, category, result, milliseconds, playedAt } = own;
  const save = result === 'unfinished' ? null : saveReplay(replayOf(game));
  // Another tab may have taken help on this game, or looked at its mines.
  const entered = await history.get(id);
  const unfair = own.unfair ?? entered?.unfair;
  const [isFirst] = await history.add([{ ...own, ...(unfair && { unfair }) }]);
  if (!isFirst || !save) return;
  void replays.add([{ id, save }]);
  if (result !== 'won' || unfair || category === 'daily' || category === 'custom') return;
  const player = useSettings.getState().playerName;
  return (await bestTimes.add([{ id: category, milliseconds, playedAt, player }]))[0];
}

/** A retry can show the mines, so the game that it left can no longer be finished fairly elsewhere. */
export async function recordRetry({ id }: Attempt): Promise<void> {
  const entered = id && (await history.get(id));
  if (entered) await history.add([{ unfair: 'seen', ...entered }]);
}
