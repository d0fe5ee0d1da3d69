import {
  createMastermind,
  dealMastermind,
  type Level,
  loadMastermind,
  presets,
  saveMastermind,
} from '@minado/core/mastermind';
import { checkEnding, checkSameDeal, type Referee, secretSeed } from './referee.js';

interface Deal {
  level: Level;
  code: string;
}

export const mastermind: Referee<Deal> = {
  levels: Object.keys(presets),
  score: 'attempts',
  ranksBy: 'wins',

  deal(level) {
    const { code } = dealMastermind({ ...presets[level as Level], seed: secretSeed() });
    return { level, deal: { level, code }, answer: { code } };
  },

  judge(deal, record) {
    const recorded = loadMastermind(record);
    checkSameDeal(recorded.code(), deal.code);
    const { turns, standard, level, assisted } = recorded.getState();
    const game = createMastermind(deal);
    for (const { guess } of turns) game.guess(guess);
    const state = game.getState();
    const won = checkEnding({
      status: state.status,
      standard: standard && level === deal.level,
      assisted,
    });
    return { won, score: state.turns.length, record: saveMastermind(game) };
  },
};
