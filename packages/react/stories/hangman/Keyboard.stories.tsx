import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Keyboard } from '../../src/hangman/Keyboard.js';

const letters = { control: 'multi-select', options: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'] } as const;

const meta: Meta<typeof Keyboard> = {
  title: 'Hangman/Keyboard',
  component: Keyboard,
  args: { hits: ['A', 'N'], misses: ['E', 'S', 'T'], onGuess: fn() },
  argTypes: { alphabet: letters, hits: letters, misses: letters },
};
export default meta;

type Story = StoryObj<typeof Keyboard>;

export const SomeTried: Story = {};
export const Disabled: Story = { args: { disabled: true } };
export const OwnKeys: Story = { args: { alphabet: [...'AEIOU'], theme: 'modern' } };
