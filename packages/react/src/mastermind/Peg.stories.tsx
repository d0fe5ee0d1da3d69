import type { Meta, StoryObj } from '@storybook/react-vite';
import { inEveryTheme } from '../common/stories/shelves.js';
import { Peg } from './Peg.js';

const meta: Meta<typeof Peg> = {
  title: 'Mastermind/Peg',
  component: Peg,
  args: { digit: 5, scale: 2 },
  argTypes: { digit: { control: { type: 'range', min: 1, max: 9 } } },
};
export default meta;

type Story = StoryObj<typeof Peg>;

export const One: Story = {};
export const EveryDigit: Story = {
  parameters: { controls: { include: ['scale'] } },
  render: ({ scale }) =>
    inEveryTheme((theme) =>
      [...'123456789'].map((digit) => <Peg key={digit} {...{ digit, theme, scale }} />),
    ),
};
