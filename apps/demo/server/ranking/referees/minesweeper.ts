import { createGame, type Level, MinadoError, type Point, presets } from '@minado/core';
import { measure, parseSave, verifyGame } from '@minado/core/replay';
import { dealNoGuess } from '@minado/core/solver';
import * as v from 'valibot';
import { ApiError } from '../../errors.js';
import type { HeldBack } from '../../protocol.js';
import { parseRequest } from '../../requests.js';
import { isTooFast, MINESWEEPER_LIMITS } from './limits.js';
import { checkEnding, notStandard, type Referee, secretSeed, wrongDeal } from './referee.js';

interface Deal {
  layout: string[];
  start: Point;
  /** Not every stored deal has it. */
  bbbv?: number;
}

/** What the two requests may spend on the network before the server's clock is the one that counts. */
const ALLOWANCE_MS = 500;
/** How far the player's clock may run ahead of the server's. */
const CLOCK_ERROR_MS = 500;
const LEVELS = Object.keys(presets) as Level[];
const LARGEST_LEVEL = presets.expert.width * presets.expert.height;

const below = (limit: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));

function dealAny(level: Level, start: Point, noGuess: boolean): string[] {
  const options = { ...presets[level], seed: secretSeed() };
  if (noGuess) return dealNoGuess({ ...options, start });
  const game = createGame(options);
  game.reveal(start.x, start.y);
  return game.layout() as string[];
}

function dealRankable(level: Level, start: Point, noGuess: boolean): Deal {
  for (;;) {
    const layout = dealAny(level, start, noGuess);
    const { bbbv } = measure(layout);
    if (bbbv >= MINESWEEPER_LIMITS[level].leastBbbv) return { layout, start, bbbv };
  }
}

function verify(record: string, deal: Deal): ReturnType<typeof verifyGame> {
  try {
    return verifyGame(record, deal);
  } catch (error) {
    const code = error instanceof MinadoError && error.code;
    if (code === 'invalid-layout' || code === 'too-large') throw wrongDeal();
    throw code === 'invalid-option' ? notStandard() : error;
  }
}

function doubtOf({ layout, bbbv }: Deal, claimed: number, elapsed: number): HeldBack | null {
  const level = LEVELS.find((name) => presets[name].width === layout[0]?.length) as Level;
  if (isTooFast(level, bbbv ?? measure(layout).bbbv, claimed)) return 'too-fast';
  return claimed > elapsed + CLOCK_ERROR_MS ? 'too-early' : null;
}

export const minesweeper: Referee<Deal> = {
  levels: LEVELS,
  lists: LEVELS.flatMap((level) => [level, `${level}-no-guess`]),
  score: 'milliseconds',
  ranksBy: 'lowest',

  deal(level, request) {
    const { width, height } = presets[level as Level];
    const { start, noGuess } = parseRequest(
      v.object({
        start: v.object({ x: below(width), y: below(height) }),
        noGuess: v.optional(v.boolean(), false),
      }),
      request,
    );
    const deal = dealRankable(level as Level, start, noGuess);
    return {
      level: noGuess ? `${level}-no-guess` : level,
      deal,
      answer: { layout: deal.layout },
    };
  },

  judge(deal, record, elapsed) {
    const { moves } = parseSave(record, { maxCells: LARGEST_LEVEL });
    const { elapsed: claimed, ...ending } = verify(record, deal);
    if (moves.some(({ type }) => type === 'pause'))
      throw new ApiError('paused', 'A game that was paused is not ranked.');
    const won = checkEnding({ ...ending, standard: true });
    const score = Math.max(claimed, elapsed - ALLOWANCE_MS);
    return won
      ? { won, score, record, heldBack: doubtOf(deal, claimed, elapsed) }
      : { won, score, record: '', heldBack: null };
  },
};
