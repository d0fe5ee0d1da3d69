import type { Meta, StoryObj } from '@storybook/react-vite';
import { Word } from '../../src/hangman/Word.js';

const meta: Meta<typeof Word> = {
  title: 'Hangman/Word',
  component: Word,
  args: { pattern: [null, 'O', null, 'A', null, 'Ã', 'O'], theme: 'modern' },
};
export default meta;

type Story = StoryObj<typeof Word>;

export const WithBlanks: Story = {};
/** The letters that were not found are marked. */
export const WithAnswer: Story = { args: { answer: 'CORAÇÃO' } };
/** Tiles shrink to fit. */
export const Long: Story = { args: { pattern: [...'PARALELEPÍPEDO AZUL-MARINHO'] } };
