import {
  createMastermind,
  dealMastermind,
  type Level,
  loadMastermind,
  presets,
  saveMastermind,
} from '@minado/core/mastermind';
import { LEAST_MS_PER_MASTERMIND_GUESS } from './limits.js';
import { checkEnding, checkSameDeal, type Referee, secretSeed } from './referee.js';

interface Deal {
  level: Level;
  code: string;
}

const leastTimeFor = (record: string): number =>
  LEAST_MS_PER_MASTERMIND_GUESS * loadMastermind(record).getState().turns.length;

export const mastermind: Referee<Deal> = {
  levels: Object.keys(presets),
  lists: Object.keys(presets),
  keepsEveryResult: true,
  leastTimeFor,
  score: 'attempts',
  ranksBy: 'wins',

  deal(level) {
    const { code } = dealMastermind({ ...presets[level as Level], seed: secretSeed() });
    return { level, deal: { level, code }, answer: { code } };
  },

  judge(deal, record, elapsed) {
    const recorded = loadMastermind(record);
    checkSameDeal(recorded.code(), deal.code);
    const { standard, level } = recorded.getState();
    const game = createMastermind(deal);
    for (const move of recorded.moves()) game.play(move);
    const state = game.getState();
    const won = checkEnding({
      ...state,
      standard: standard && level === deal.level,
    });
    const kept = saveMastermind(game);
    const heldBack = elapsed < leastTimeFor(kept) ? 'too-fast' : null;
    return { won, score: state.turns.length, record: kept, heldBack };
  },
};
