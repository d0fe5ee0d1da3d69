import { counted } from '../../../../ui/wording.js';
import type { DiagramLabels } from '../labels.js';

export const ptBR: DiagramLabels = {
  size: (columns, rows) =>
    `Uma posição de Campo Minado com ${counted(columns, 'coluna', 'colunas')} e ${counted(rows, 'linha', 'linhas')}.`,
  row: (row, cells) => `Linha ${row}: ${cells}.`,
  highlighted: (cell) => `${cell} (em destaque)`,
  covered: 'coberta',
  flag: 'bandeira',
  question: 'interrogação',
  mine: 'mina',
  empty: 'vazia',
  missing: 'sem casa',
};
