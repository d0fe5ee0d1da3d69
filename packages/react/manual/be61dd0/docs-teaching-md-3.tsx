import { Minesweeper } from '@minado/react';

<Minesweeper shape={['_..._..._', '.........', '.........', '__.....__', '____.____']} mines={5} noGuess />;
