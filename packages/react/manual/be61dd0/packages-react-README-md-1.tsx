import { Minesweeper } from '@minado/react';

export const App = () => <Minesweeper level="expert" theme="dark" scale="fit" />;
