import { Minesweeper } from '@minado/react';

<Minesweeper level="expert" noGuess hints probabilities />;
