import type { Meta, StoryObj } from '@storybook/react-vite';
import { Keypad } from '../../src/mastermind/Keypad.js';
import { example } from '../kit/example.js';
import { BoardAndKeypad } from './examples/BoardAndKeypad.js';
import boardAndKeypadSource from './examples/BoardAndKeypad.tsx?raw';

const meta: Meta<typeof Keypad> = {
  title: 'Mastermind/Keypad',
  component: Keypad,
  args: { theme: 'modern' },
  argTypes: { children: { control: false } },
};
export default meta;

/** Parts of the same game work together wherever they are on the page. */
export const BesideABoard: StoryObj<typeof BoardAndKeypad> = example(
  BoardAndKeypad,
  boardAndKeypadSource,
);
