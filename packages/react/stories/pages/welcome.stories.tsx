import { MinesweeperWindow } from '@minado/react/window';
import type { Meta, StoryObj } from '@storybook/react-vite';

// As a story, the first page's game follows the toolbar.
const meta: Meta<typeof MinesweeperWindow> = {
  title: 'Examples/Welcome',
  component: MinesweeperWindow,
  tags: ['!dev', '!autodocs'],
};
export default meta;

export const Game: StoryObj<typeof MinesweeperWindow> = { args: { scale: 1.5 } };
