import { type CellInfo, Minesweeper } from '@minado/react';

const renderCell = ({ state }: CellInfo) => (state === 'flag' ? '♥' : undefined);

<Minesweeper renderCell={renderCell} labels={{ flag: 'Heart' }} />;
