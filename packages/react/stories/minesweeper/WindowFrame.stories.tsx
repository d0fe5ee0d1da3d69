import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { WindowFrame } from '../../src/minesweeper/window/chrome/WindowFrame.js';

const meta: Meta<typeof WindowFrame> = {
  title: 'Minesweeper/WindowFrame',
  component: WindowFrame,
  args: {
    title: 'Notes',
    children: 'Any page of yours can go here.',
    onClose: fn(),
    style: { width: 300, height: 160 },
  },
  argTypes: { style: { control: false } },
};
export default meta;

type Story = StoryObj<typeof WindowFrame>;

export const Closable: Story = {};
/** Each callback adds its button. What the button does is up to you. */
export const EveryButton: Story = { args: { theme: 'modern', onMinimize: fn(), onMaximize: fn() } };
