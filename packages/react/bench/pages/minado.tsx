import { Minesweeper } from '../../src/index.js';
import { enter } from './harness.js';

enter({
  element(layout) {
    // An untouched board needs no mines yet, and that is how hosts mount one.
    const hasMines = layout.some((row) => row.includes('*'));
    const board = hasMines ? { layout } : { width: layout[0]?.length, height: layout.length };
    return <Minesweeper {...board} effects={location.hash === '#effects'} />;
  },
  cell: (x, y) => document.querySelector(`[data-x="${x}"][data-y="${y}"]`),
  openCells: () => document.querySelectorAll('[data-state]:not([data-state="covered"])').length,
});
