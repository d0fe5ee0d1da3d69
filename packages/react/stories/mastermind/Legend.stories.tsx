import type { Meta, StoryObj } from '@storybook/react-vite';
import { Legend } from '../../src/mastermind/Legend.js';

const meta: Meta<typeof Legend> = {
  title: 'Mastermind/Legend',
  component: Legend,
  args: { theme: 'modern' },
};
export default meta;

type Story = StoryObj<typeof Legend>;

export const Positional: Story = {};
export const Counted: Story = { args: { rule: 'counted' } };
export const Pegs: Story = { args: { rule: 'pegs' } };
