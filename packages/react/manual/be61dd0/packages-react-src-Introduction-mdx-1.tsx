import { MinesweeperWindow } from '@minado/react/window';

export default function App() {
  return <MinesweeperWindow scale={1.5} />;
}
