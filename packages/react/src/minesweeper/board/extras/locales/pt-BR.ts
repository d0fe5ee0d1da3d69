import { counted } from '../../../../ui/wording.js';
import type { RuleLabels } from '../labels.js';

export const ptBR: RuleLabels = {
  lives: (left) => counted(left, 'vida restante', 'vidas restantes'),
  lifeLost: (left) =>
    `Você pisou em uma mina e perdeu uma vida. ${counted(left, 'vida restante', 'vidas restantes')}.`,
  forgiven: 'Não havia casa segura, então a mina mudou de lugar.',
  neighbours: (cells) =>
    `Vizinhas: ${cells.map(([column, row]) => `coluna ${column} linha ${row}`).join(', ')}`,
};
