import { Minesweeper } from '@minado/react';

<Minesweeper storageKey="my-game" level="expert" noGuess />;
