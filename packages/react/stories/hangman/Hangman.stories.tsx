import { createHangman, type HangmanGame, type HangmanOptions } from '@minado/core/hangman';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Hangman } from '../../src/hangman/Hangman.js';
import { example, LOOK } from '../kit/example.js';
import { staged } from '../kit/staged.js';
import { HeartsHangman } from './examples/HeartsHangman.js';
import heartsHangmanSource from './examples/HeartsHangman.tsx?raw';
import { ThemedMatches } from './examples/ThemedMatches.js';
import themedMatchesSource from './examples/ThemedMatches.tsx?raw';

const meta: Meta<typeof Hangman> = {
  title: 'Hangman/Hangman',
  component: Hangman,
  args: { onStart: fn(), onMove: fn(), onEnd: fn() },
  argTypes: {
    picture: { control: 'inline-radio', options: ['gallows', 'balloons'] },
    length: { control: 'inline-radio', options: [3, 10, 'all'] },
    misses: { control: { type: 'range', min: 1, max: 20 } },
    language: { control: 'inline-radio', options: ['en', 'pt-BR'] },
    alphabet: { control: 'text' },
  },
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
/** With your own words, `language` picks the keys. In Spanish, Ñ is a letter of its own. */
export const Spanish: Story = { args: { language: 'es', words: ['niño', 'mañana', 'corazón'] } };
/** For a language that Minado lacks, give the letters in their order. */
export const OwnAlphabet: Story = {
  args: { alphabet: 'AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ', words: ['pâine', 'țară', 'școală'] },
};
/** Balloons in place of the gallows, eight misses, and every word of the list, whatever happens. */
export const Classroom: Story = {
  args: {
    ...{ theme: 'modern', picture: 'balloons', words: ['spring', 'summer', 'autumn', 'winter'] },
    ...{ misses: 8, length: 'all', playOn: true, canStop: false },
  },
};
export const OwnPicture: Story = example(HeartsHangman, heartsHangmanSource, LOOK);
/** The keys follow the words. */
export const OtherAlphabet: Story = after('аок', ['чайник', 'ёлка']);
export const EveryTheme: Story = example(ThemedMatches, themedMatchesSource, ['scale', 'locale']);
