import type { Meta, StoryObj } from '@storybook/react-vite';
import { Balloons } from '../../src/hangman/Balloons.js';
import { gallery } from '../kit/gallery.js';

const meta: Meta<typeof Balloons> = {
  title: 'Hangman/Balloons',
  component: Balloons,
  argTypes: { misses: { control: { type: 'range', min: 0, max: 6 } } },
};
export default meta;

type Story = StoryObj<typeof Balloons>;

export const ThreeMisses: Story = { args: { misses: 3 } };
export const Landed: Story = { args: { misses: 6, banner: 'Game over' } };
export const Soaring: Story = { args: { freed: true } };
export const EveryMiss: Story = {
  ...gallery(Balloons, 'misses', [0, 1, 2, 3, 4, 5, 6], ['scale']),
  args: { scale: 0.5 },
};
export const Fourteen: Story = { args: { maxMisses: 14, misses: 1 } };
