import type { Preview } from '@storybook/react-vite';

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'padded',
    a11y: { test: 'error' },
    controls: { expanded: true, sort: 'requiredFirst' },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Minesweeper',
          'Parts',
          'Replay',
          'Hangman',
          ['Hangman'],
          'Mastermind',
          ['Mastermind'],
          'Recipes',
        ],
      },
    },
  },
  argTypes: {
    theme: { control: 'select', options: ['classic', 'modern', 'dark', 'high-contrast'] },
    locale: { control: 'inline-radio', options: ['en', 'pt-BR'] },
    scale: { control: { type: 'range', min: 1, max: 6, step: 0.25 } },
  },
};

export default preview;
