import { createGame, type Deal, type DealRequest, type DealResult, type Game } from '@minado/core';
import { loadGame, saveGame } from '@minado/core/replay';
import { forgivingRescue, type MinesweeperOptions, noGuessDeal } from '@minado/react';
import * as v from 'valibot';
import { useSettings } from '../shell/settings.js';
import type { GameSlot } from '../storage/keptGame.js';
import { parsedBy, timestamp } from '../storage/schemas.js';
import { type BoardNote, dayOf } from './daily.js';

export const MINESWEEPER: GameSlot = {
  key: 'minado:minesweeper',
  firstFormat: v.pipe(
    v.object({
      game: parsedBy((save) => loadGame(save, { now: () => 0 })),
      attempt: v.object({
        id: v.nullable(v.string()),
        playedAt: timestamp,
        source: v.picklist(['dealt', 'daily', 'given']),
        isRecorded: v.boolean(),
        isPausedByPlayer: v.boolean(),
      }),
    }),
    v.transform(({ game, attempt }) => {
      // That release also paused a game for being out of sight.
      if (!attempt.isPausedByPlayer) game.resume();
      const id = attempt.id ?? `unplayed-${attempt.playedAt}`;
      const notes = {
        dealt: undefined,
        given: { isGiven: true },
        daily: { day: dayOf({ ...attempt, id }) },
      };
      const note: BoardNote | undefined = notes[attempt.source];
      return {
        id,
        note,
        status: game.getState().status,
        save: saveGame(game),
        isReported: attempt.isRecorded,
      };
    }),
  ),
};

function dealPlainly({
  width,
  height,
  mines,
  shape,
  topology,
  seed,
  start,
}: DealRequest): DealResult {
  const game = createGame({ width, height, mines, shape, topology, seed });
  game.reveal(start.x, start.y);
  return { layout: game.layout() ?? [] };
}

/** Deals by the settings of the moment. */
const deal: Deal = (request) => {
  const { noGuess, difficulty } = useSettings.getState();
  if (!noGuess) return dealPlainly(request);
  return noGuessDeal({ ...request, difficulty: difficulty === 'any' ? undefined : difficulty });
};

/** Creates a game from options, or loads one from a save. */
export function openGame(source: MinesweeperOptions | string): Game {
  return typeof source === 'string'
    ? loadGame(source, { deal, rescue: forgivingRescue })
    : createGame({ ...source, deal, rescue: source.forgiving ? forgivingRescue : undefined });
}

export function gameOfSettings(): Game {
  const { level, custom, questionMarks } = useSettings.getState();
  return openGame({ ...(level === 'custom' ? custom : { level }), questionMarks });
}
