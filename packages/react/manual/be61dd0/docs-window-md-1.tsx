import { MinesweeperWindow } from '@minado/react/window';

<MinesweeperWindow storageKey="desk" />;
