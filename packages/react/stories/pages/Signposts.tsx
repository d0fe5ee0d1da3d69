import { AnchorMdx } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const PAGES = [
  [
    'minesweeper-minesweeper',
    'Minesweeper',
    'See every prop and state, from a beginner’s board to a million cells.',
  ],
  [
    'hangman-hangman',
    'Hangman',
    'Play the built-in words in two languages, or a list of your own.',
  ],
  ['mastermind-mastermind', 'Mastermind', 'Break a code under any of three rules.'],
  ['hooks', 'Hooks', 'Own the game, and build your own layout around it.'],
  ['theme-playground', 'Theme playground', 'Pick your colours, and copy the code.'],
  [
    'recipes-a-desktop-with-two-windows',
    'Recipes',
    'Start from a whole file that does a real job.',
  ],
];

const Cards = styled.nav`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
  gap: 12px;
  margin-top: 16px;
  font: 14px / 1.5 'Nunito Sans', system-ui, sans-serif;
  a { display: block; font: inherit; padding: 16px; border: 1px solid #dde3f0; border-radius: 8px; color: #224; text-decoration: none; }
  a:hover { border-color: #35b; background: #f4f6fb; }
  strong { display: block; color: #35b; font-size: 16px; }
`;

export function Signposts(): ReactElement {
  return (
    <Cards className="sb-unstyled" aria-label="Pages">
      {PAGES.map(([id, name, summary]) => (
        <AnchorMdx key={id} href={`?path=/docs/${id}--docs`} target="_self">
          <strong>{name}</strong>
          {summary}
        </AnchorMdx>
      ))}
    </Cards>
  );
}
