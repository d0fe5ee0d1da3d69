import type { Meta, StoryObj } from '@storybook/react-vite';
import { LedDisplay } from '../../src/minesweeper/frame/LedDisplay.js';
import { gallery } from '../kit/gallery.js';

const meta: Meta<typeof LedDisplay> = {
  title: 'Minesweeper/LedDisplay',
  component: LedDisplay,
  args: { value: 10, scale: 3 },
};
export default meta;

type Story = StoryObj<typeof LedDisplay>;

export const Mines: Story = {};
export const Negative: Story = { args: { value: -7 } };
/** The display stops at 999. */
export const OutOfRange: Story = { args: { value: 1234, kind: 'time' } };
export const EveryDigit: Story = gallery(LedDisplay, 'value', [-1, 234, 567, 890], ['scale']);
