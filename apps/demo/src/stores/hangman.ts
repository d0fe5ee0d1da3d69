import {
  createHangman,
  type Deal,
  type DealResult,
  dealHangman,
  type HangmanGame,
  type Language,
  loadHangman,
  loadWords,
  saveHangman,
} from '@minado/core/hangman';
import * as v from 'valibot';
import { create } from 'zustand';
import { hangmanScores } from './hangmanScores.js';
import { hangmanWords, type OwnList } from './hangmanWords.js';
import { savedGame } from './savedGame.js';
import { parsedBy } from './schemas.js';
import { WORD_GAME_LEVELS } from './settings.js';
import { storedValue } from './storage.js';
import { newId } from './storedList.js';
import { dealRanked, playsRanked, sendResult } from './tickets.js';

const preferencesSchema = v.looseObject({
  level: v.optional(v.picklist(WORD_GAME_LEVELS), 'easy'),
  usesOwnList: v.optional(v.boolean(), false),
});

type Preferences = Pick<v.InferOutput<typeof preferencesSchema>, 'level' | 'usesOwnList'>;

interface Match {
  /** Also the id of its score, so that no reload and no second tab can store it twice. */
  readonly id: string;
  readonly game: HangmanGame;
}

interface HangmanStore extends Preferences {
  /** Null until the stored list and match have been read. */
  match: Match | null;
  ownList: OwnList | null;
  language: Language;
}

const preferences = storedValue<Preferences>(
  'minado:hangman-settings',
  1,
  preferencesSchema,
  v.parse(preferencesSchema, {}),
);

export const useHangmanStore = create<HangmanStore>(() => {
  const { level, usesOwnList } = preferences.read();
  return { level, usesOwnList, match: null, ownList: null, language: 'en' };
});

const { getState, setState } = useHangmanStore;

const deal: Deal = ({ level, language }) => {
  // Fetched even for a ranked match, since a server that stops would take the list with it.
  const words = loadWords(language);
  words.catch(() => {});
  const dealLocally = async (): Promise<DealResult> => dealHangman({ words: await words, level });
  return playsRanked()
    ? dealRanked({ game: 'hangman', level, language }, dealLocally)
    : dealLocally();
};

/** The one place where a game is created, or loaded from a save. */
function openGame(save?: string): HangmanGame {
  if (save !== undefined) return loadHangman(save);
  const { level, language, usesOwnList, ownList } = getState();
  const words = usesOwnList ? ownList?.words : undefined;
  return createHangman({ level, language, ...(words ? { words } : { deal }) });
}

const saved = savedGame(
  'minado:hangman',
  1,
  v.object({ id: v.string(), game: parsedBy(openGame) }),
);

function recordScore({ id, game }: Match): void {
  const { ending, level, wordsWon, points } = game.getState();
  if (!ending) return;
  const score = { id, level, player: '', words: [...wordsWon], points, playedAt: Date.now() };
  void hangmanScores.add([score]);
  sendResult(game, saveHangman(game));
}

let stopFollowing: (() => void) | undefined;

function follow(match: Match): void {
  const { id, game } = match;
  stopFollowing?.();
  stopFollowing = game.subscribe(({ move, state, previous }) => {
    if (move) {
      saved.write({ id, game: saveHangman(game) }, true);
      recordScore(match);
    } else if (state.wordNumber < previous.wordNumber) {
      // A restart keeps a game's options, and the player's choices may have changed since.
      newMatch();
    }
  });
  setState({ match });
}

function prepareMatch(): Match {
  const match = { id: newId(), game: openGame() };
  follow(match);
  return match;
}

/** Leaves the current match, if any, for one that waits to be started. */
export function newMatch(): void {
  const { id, game } = prepareMatch();
  saved.write({ id, game: saveHangman(game) }, false);
}

/** A change of level, language or list never touches a match that has begun. */
function change(choices: Partial<HangmanStore>): void {
  setState(choices);
  if (getState().match?.game.getState().wordNumber === 0) prepareMatch();
}

export function choose(choices: Partial<Preferences>): void {
  preferences.update((current) => ({ ...current, ...choices }));
  change(choices);
}

export function keepOwnList(name: string, words: OwnList['words']): void {
  const ownList = { id: 'own', name, words } as const;
  void hangmanWords.add([ownList]);
  setState({ ownList });
  choose({ usesOwnList: true });
}

export function forgetOwnList(): void {
  void hangmanWords.clear();
  setState({ ownList: null });
  choose({ usesOwnList: false });
}

export async function clearScores(): Promise<void> {
  // A finished match that stayed saved would be stored again at the next visit.
  if (getState().match?.game.getState().ending) newMatch();
  await hangmanScores.clear();
}

async function resume(): Promise<void> {
  const [ownList = null] = await hangmanWords.load();
  setState({ ownList });
  const match = saved.read();
  if (match && match.game.getState().wordNumber > 0) {
    follow(match);
    // The tab may have closed between the last move and its score.
    recordScore(match);
  } else {
    prepareMatch();
  }
}

let hasOpened = false;

/** Reads what was stored, the first time, and sets the language of the built-in list. */
export function openHangman(language: Language): void {
  if (language !== getState().language) change({ language });
  if (!hasOpened) void resume();
  hasOpened = true;
}
