import type { Meta, StoryObj } from '@storybook/react-vite';
import { Peg } from '../../src/mastermind/Peg.js';
import { gallery } from '../kit/gallery.js';

const meta: Meta<typeof Peg> = {
  title: 'Mastermind/Peg',
  component: Peg,
  args: { digit: 5, scale: 2 },
  argTypes: { digit: { control: { type: 'range', min: 1, max: 9 } } },
};
export default meta;

type Story = StoryObj<typeof Peg>;

export const One: Story = {};
export const EveryDigit: Story = gallery(Peg, 'digit', [1, 2, 3, 4, 5, 6, 7, 8, 9], ['scale']);
