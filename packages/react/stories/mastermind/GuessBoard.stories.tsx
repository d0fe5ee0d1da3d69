import type { Meta, StoryObj } from '@storybook/react-vite';
import { GuessBoard } from '../../src/mastermind/GuessBoard.js';
import { staged } from '../kit/staged.js';
import { stage } from './examples/stages.js';

const meta: Meta<typeof GuessBoard> = {
  title: 'Mastermind/GuessBoard',
  component: GuessBoard,
  args: { theme: 'modern' },
};
export default meta;

type Story = StoryObj<typeof GuessBoard>;

/** Click the open row, type, and press Enter. */
export const Alone: Story = staged(GuessBoard, stage(['1234']));
/** `prompt` takes the place of the instructions. */
export const WithPrompt: Story = { ...Alone, args: { prompt: 'Crack the safe.' } };
