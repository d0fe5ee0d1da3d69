import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { MinesweeperWindow } from '../../src/minesweeper/window/MinesweeperWindow.js';

const meta = {
  title: 'Minesweeper/MinesweeperWindow',
  component: MinesweeperWindow,
  args: { scale: 1.5, onStart: fn(), onMove: fn(), onEnd: fn() },
  argTypes: { scale: { options: ['auto', 'fit', 1, 1.5, 2, 3] } },
} satisfies Meta<typeof MinesweeperWindow>;

export default meta;

type Story = StoryObj<typeof meta>;

/** The whole classic game, with nothing stored. */
export const Classic: Story = {};

/** The game, the settings and the best times outlast a reload, and follow other tabs. */
export const Lasting: Story = { args: { storageKey: 'storybook-desk' } };

export const DarkInPortuguese: Story = { globals: { theme: 'dark', locale: 'pt-BR' } };

/** With no title bar, it goes inside a window of your own. */
export const WithoutTitleBar: Story = { args: { titleBar: false, theme: 'modern' } };
