import type { Meta, StoryObj } from '@storybook/react-vite';
import { Gallows } from '../../src/hangman/Gallows.js';
import { gallery } from '../kit/gallery.js';

const meta: Meta<typeof Gallows> = {
  title: 'Hangman/Gallows',
  component: Gallows,
  argTypes: { misses: { control: { type: 'range', min: 0, max: 6 } } },
};
export default meta;

type Story = StoryObj<typeof Gallows>;

export const ThreeMisses: Story = { args: { misses: 3 } };
export const GameOver: Story = { args: { misses: 6, banner: 'Game over' } };
export const Freed: Story = { args: { freed: true } };
export const EveryStroke: Story = {
  ...gallery(Gallows, 'misses', [0, 1, 2, 3, 4, 5, 6], ['scale']),
  args: { scale: 0.5 },
};
/** With more than six misses, the first ones build the gallows. */
export const TenMisses: Story = { args: { maxMisses: 10, misses: 2 } };
