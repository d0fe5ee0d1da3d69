import { counted } from '../../../../ui/wording.js';
import type { DiagramLabels } from '../labels.js';

export const en: DiagramLabels = {
  size: (columns, rows) =>
    `A Minesweeper position with ${counted(columns, 'column', 'columns')} and ${counted(rows, 'row', 'rows')}.`,
  row: (row, cells) => `Row ${row}: ${cells}.`,
  highlighted: (cell) => `${cell} (highlighted)`,
  covered: 'covered',
  flag: 'flag',
  question: 'question mark',
  mine: 'mine',
  empty: 'empty',
  missing: 'no cell',
};
