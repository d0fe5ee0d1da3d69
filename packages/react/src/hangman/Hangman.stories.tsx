import { createHangman, type HangmanOptions } from '@minado/core/hangman';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { fn } from 'storybook/test';
import { inEveryTheme } from '../common/stories/shelves.js';
import { Hangman, type HangmanProps } from './Hangman.js';

const meta: Meta<typeof Hangman> = {
  title: 'Hangman/Hangman',
  component: Hangman,
  args: { onStart: fn(), onMove: fn(), onEnd: fn() },
  argTypes: {
    level: { control: 'inline-radio', options: ['easy', 'medium', 'hard'] },
    language: { control: 'inline-radio', options: ['en', 'pt-BR'] },
    seed: { control: 'text' },
    game: { control: false },
    deal: { control: false },
  },
};
export default meta;

type Story = StoryObj<typeof Hangman>;

const SECRET = [
  { word: 'penguin', shown: 'G', clue: 'Bird' },
  { word: 'rainbow', shown: 'W', clue: 'Weather' },
];

/** A game in which some letters have been played. */
function Staged({ letters, secret, ...props }: HangmanProps & { letters: string }): ReactElement {
  const [game] = useState(() => {
    const staged = createHangman({ secret });
    staged.start();
    for (const letter of letters) staged.guess(letter);
    return staged;
  });
  return <Hangman {...props} game={game} />;
}

function staged(letters: string, secret: HangmanOptions['secret'] = SECRET): Story {
  return {
    parameters: {
      docs: { source: { code: '<Hangman game={game} />' } },
      controls: { include: ['theme', 'scale', 'locale'] },
    },
    render: (props) => <Staged {...props} {...{ letters, secret }} />,
  };
}

/** It needs no props. The built-in words are downloaded when the player starts. */
export const Default: Story = {};
/** The locale also picks the built-in list, unless `language` does. */
export const Portuguese: Story = { args: { locale: 'pt-BR', theme: 'modern', level: 'medium' } };
/** A list of your own. Frequencies and clues are optional. */
export const OwnWords: Story = {
  args: { theme: 'modern', words: ['Mercury', 'Venus', { word: 'Mars', clue: 'The red one' }] },
};
export const Playing: Story = staged('naeot');
export const WordSolved: Story = staged('paenui');
export const Won: Story = staged('paenui', SECRET.slice(0, 1));
export const Lost: Story = staged('naeotsrl');
/** Spaces and hyphens show from the start, and a guess fills a letter whatever its accent. */
export const Compound: Story = staged('aox', ['pão de açúcar com guarda-chuva']);
/** The keys follow the words. */
export const OtherAlphabet: Story = staged('аок', ['чайник', 'ёлка']);
export const EveryTheme: Story = {
  parameters: { controls: { include: ['scale', 'locale'] } },
  render: (props) =>
    inEveryTheme((theme) =>
      ['naeot', 'paenui', 'naeotsrl'].map((letters) => (
        <Staged key={letters} {...props} {...{ letters, theme }} secret={SECRET} />
      )),
    ),
};
