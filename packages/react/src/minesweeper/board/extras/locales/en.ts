import { counted } from '../../../../ui/wording.js';
import type { RuleLabels } from '../labels.js';

export const en: RuleLabels = {
  lives: (left) => `${counted(left, 'life', 'lives')} left`,
  lifeLost: (left) => `You hit a mine and lost a life. ${counted(left, 'life', 'lives')} left.`,
  forgiven: 'You had to guess, so the mine was moved.',
  neighbours: (cells) =>
    `Neighbours: ${cells.map(([column, row]) => `column ${column} row ${row}`).join(', ')}`,
};
