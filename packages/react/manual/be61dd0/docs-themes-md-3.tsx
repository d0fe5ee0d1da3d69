import { Minesweeper } from '@minado/react';

<Minesweeper locale="es-MX" labels={{ hint: 'Sugerencia', hints: { thinking: 'Pensando…' } }} hints />;
