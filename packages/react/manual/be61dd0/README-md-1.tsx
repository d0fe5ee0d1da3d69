import { MinesweeperWindow } from '@minado/react/window';

export default () => <MinesweeperWindow storageKey="desk" />;
