import type { Meta, StoryObj } from '@storybook/react-vite';
import { ReplayPlayer } from '../../src/minesweeper/replay/ReplayPlayer.js';
import { example } from '../kit/example.js';
import { SolverReplay } from './examples/SolverReplay.js';
import solverReplaySource from './examples/SolverReplay.tsx?raw';

const meta: Meta<typeof ReplayPlayer> = {
  title: 'Minesweeper/ReplayPlayer',
  component: ReplayPlayer,
  args: { scale: 2 },
  // These two belong to the example, and not to the player.
  parameters: { controls: { exclude: ['board', 'carefulMoves'] } },
};
export default meta;

type Story = StoryObj<typeof SolverReplay>;

const replayWith = (args: Story['args']): Story => ({
  ...example(SolverReplay, solverReplaySource),
  args,
});

export const Won: Story = replayWith({ board: { seed: 3 } });
export const Lost: Story = replayWith({ board: { seed: 5 }, carefulMoves: 6, theme: 'modern' });
export const Playing: Story = replayWith({
  board: { level: 'intermediate', seed: 1 },
  autoPlay: true,
  scale: 1.5,
  theme: 'dark',
});
export const HexInPortuguese: Story = {
  ...replayWith({ board: { seed: 2, topology: 'hex' }, carefulMoves: 4, theme: 'high-contrast' }),
  globals: { locale: 'pt-BR' },
};
export const WithoutReview: Story = replayWith({ board: { seed: 3 }, review: false });
