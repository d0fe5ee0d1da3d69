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
    const { standard, level } = recorded.getState();
    const game = createMastermind(deal);
    for (const move of recorded.moves()) game.play(move);
    const state = game.getState();
    const won = checkEnding({
      ...state,
      standard: standard && level === deal.level,
    });
    return { won, score: state.turns.length, record: saveMastermind(game) };
  },
};
