import Peer from 'react-minesweeper';
import 'react-minesweeper/lib/minesweeper.css';
import { enter } from './harness.js';

const Minesweeper = Peer.default;

enter({
  element(layout) {
    // It draws one random number a cell, in reading order, so this deals it the same board.
    const cells = layout.join('');
    let next = 0;
    Math.random = () => (cells[next++] === '*' ? 0.99 : 0);
    return <Minesweeper width={layout[0]?.length ?? 0} height={layout.length} bombChance={0.5} />;
  },
  cell: (x, y) => document.querySelector('table')?.rows[y]?.cells[x],
  openCells: () => document.querySelectorAll('td:not(.minesweeper__field_cloud)').length,
});
