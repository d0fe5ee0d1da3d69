import {
  createHangman,
  dealHangman,
  type Language,
  type Level,
  loadHangman,
  loadWords,
  presets,
  type Secret,
  saveHangman,
} from '@minado/core/hangman';
import * as v from 'valibot';
import { parseRequest } from '../../requests.js';
import { LEAST_MS_PER_HANGMAN_MOVE } from './limits.js';
import { checkEnding, checkSameDeal, type Referee, secretSeed } from './referee.js';

interface Deal {
  level: Level;
  language: Language;
  secret: Secret;
}

const requestSchema = v.object({ language: v.optional(v.picklist(['en', 'pt-BR']), 'en') });

const leastTimeFor = (record: string): number =>
  LEAST_MS_PER_HANGMAN_MOVE * loadHangman(record).moves().length;

export const hangman: Referee<Deal> = {
  levels: Object.keys(presets),
  lists: Object.keys(presets),
  leastTimeFor,
  score: 'points',
  ranksBy: 'highest',

  async deal(level, request) {
    const { language } = parseRequest(requestSchema, request);
    const { secret } = dealHangman({
      words: await loadWords(language),
      level: level as Level,
      seed: secretSeed(),
    });
    return { level, deal: { level, language, secret }, answer: { secret } };
  },

  judge(deal, record, elapsed) {
    const recorded = loadHangman(record);
    const game = createHangman(deal);
    checkSameDeal(recorded.secret(), game.secret());
    for (const move of recorded.moves()) game.play(move);
    const state = game.getState();
    const won = checkEnding({ ...state, standard: recorded.getState().level === deal.level });
    const kept = saveHangman(game);
    const heldBack = elapsed < leastTimeFor(kept) ? 'too-fast' : null;
    return { won, score: state.points, record: kept, heldBack };
  },
};
