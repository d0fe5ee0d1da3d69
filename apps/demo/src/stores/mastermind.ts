import {
  createMastermind,
  type Deal,
  type DealResult,
  dealMastermind,
  loadMastermind,
  type MastermindGame,
  type MastermindOptions,
  saveMastermind,
} from '@minado/core/mastermind';
import * as v from 'valibot';
import { create } from 'zustand';
import { mastermindMatches } from './mastermindMatches.js';
import { savedGame } from './savedGame.js';
import { parsedBy, timestamp } from './schemas.js';
import { newId } from './storedList.js';
import { dealRanked, playsRanked, sendResult } from './tickets.js';

interface MastermindStore {
  game: MastermindGame;
  /** Given at the first guess and saved, so that a match is stored once, whichever tab ends it. */
  id: string | null;
  endedAt: number | null;
}

/** Tabs that resume one save share its seed, and would go on to share every code. */
const deal: Deal = ({ digits, colors, level, standard }) => {
  const dealLocally = (): DealResult => dealMastermind({ digits, colors });
  const isRanked = standard && playsRanked() && !getState().game.getState().assisted;
  return isRanked ? dealRanked({ game: 'mastermind', level }, dealLocally) : dealLocally();
};

/** Creates a game from options, or loads one from a save. */
function openGame(source: MastermindOptions | string): MastermindGame {
  return typeof source === 'string'
    ? loadMastermind(source, { deal })
    : createMastermind({ ...source, deal });
}

const saved = savedGame(
  'minado:mastermind',
  1,
  v.object({
    game: parsedBy(openGame),
    id: v.nullable(v.string()),
    endedAt: v.nullable(timestamp),
  }),
);

export const useMastermindStore = create<MastermindStore>(
  () => saved.read() ?? { game: openGame({}), id: null, endedAt: null },
);

const { getState, setState } = useMastermindStore;

/** Storing a match again changes nothing, so this is also how one cut short by a reload gets in. */
async function storeMatch(): Promise<void> {
  const { game, id, endedAt: playedAt } = getState();
  const { status: result, level, rule, assisted, turns } = game.getState();
  if (id === null || playedAt === null || (result !== 'won' && result !== 'lost')) return;
  if (!assisted) sendResult(game, saveMastermind(game));
  await mastermindMatches.add([
    { id, level, player: '', attempts: turns.length, result, rule, assisted, playedAt },
  ]);
}

function keepUp(game: MastermindGame): void {
  const { turns, code } = game.getState();
  const id = turns.length === 0 ? null : (getState().id ?? newId());
  const endedAt = code === null ? null : (getState().endedAt ?? Date.now());
  setState({ game, id, endedAt });
  saved.write({ game: saveMastermind(game), id, endedAt }, turns.length > 0);
  void storeMatch();
}

const follow = (game: MastermindGame): (() => void) => game.subscribe(() => keepUp(game));

let stopFollowing = follow(getState().game);
void storeMatch();

export function playMastermind(options: MastermindOptions): void {
  const game = openGame(options);
  stopFollowing();
  stopFollowing = follow(game);
  keepUp(game);
}
