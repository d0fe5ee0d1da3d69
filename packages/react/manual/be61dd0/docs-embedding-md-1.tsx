import { Minesweeper } from '@minado/react';

<Minesweeper level="intermediate" onEnd={({ status, elapsed }) => console.log(status, elapsed)} />;
