import { Minesweeper } from '@minado/react';

<Minesweeper layout={['.*.*.', '.....']} position={['.....', '11211']} hints />;
