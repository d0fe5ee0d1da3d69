import { createHangman, type HangmanGame, type HangmanOptions } from '@minado/core/hangman';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Hangman } from '../../src/hangman/Hangman.js';
import { example, LOOK } from '../kit/example.js';
import { staged } from '../kit/staged.js';
import { ThemedMatches } from './examples/ThemedMatches.js';
import themedMatchesSource from './examples/ThemedMatches.tsx?raw';

const meta: Meta<typeof Hangman> = {
  title: 'Hangman/Hangman',
  component: Hangman,
  args: { onStart: fn(), onMove: fn(), onEnd: fn() },
};
export default meta;

type Story = StoryObj<typeof Hangman>;

const SECRET = [
  { word: 'penguin', shown: 'G', clue: 'Bird' },
  { word: 'rainbow', shown: 'W', clue: 'Weather' },
];

function after(letters: string, secret: HangmanOptions['secret'] = SECRET): Story {
  const play = (game: HangmanGame): void => {
    game.start();
    for (const letter of letters) game.guess(letter);
  };
  return staged(Hangman, { create: createHangman, options: { secret }, play }, LOOK);
}

/** It needs no props. The built-in words are downloaded when the player starts. */
export const Default: Story = {};
/** The locale also picks the built-in list, unless `language` does. */
export const Portuguese: Story = {
  args: { theme: 'modern', level: 'medium' },
  globals: { locale: 'pt-BR' },
};
/** A list of your own. Frequencies and clues are optional. */
export const OwnWords: Story = {
  args: { theme: 'modern', words: ['Mercury', 'Venus', { word: 'Mars', clue: 'The red one' }] },
};
export const Playing: Story = after('naeot');
export const WordSolved: Story = after('paenui');
export const Won: Story = after('paenui', SECRET.slice(0, 1));
export const Lost: Story = after('naeotsrl');
/** Spaces and hyphens show from the start, and a guess fills a letter whatever its accent. */
export const Compound: Story = after('aox', ['pão de açúcar com guarda-chuva']);
/** The keys follow the words. */
export const OtherAlphabet: Story = after('аок', ['чайник', 'ёлка']);
export const EveryTheme: Story = example(ThemedMatches, themedMatchesSource, ['scale', 'locale']);
