import { createGame, type Game } from '@minado/core';
import { Cell, type CustomTheme, Diagram, Minesweeper, type ThemeName } from '@minado/react';
import { Source } from '@storybook/addon-docs/blocks';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';
import { printApp, printValue } from '../kit/print.js';
import { POSITIONS, stage } from '../minesweeper/examples/stages.js';
import { ThemeFields } from './ThemeFields.js';

const Columns = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 24px 40px;
  margin-top: 24px;
  color: #224;
  font: 14px / 1.5 'Nunito Sans', system-ui, sans-serif;
`;

const Preview = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  align-content: start;
  justify-items: center;
`;

/** What the game beside them may not be showing. */
const RARE_STATES = ['question', 'mine', 'exploded', 'wrong-flag'] as const;

function gameInPlay(): Game {
  const game = createGame(stage().options);
  POSITIONS.playing(game);
  return game;
}

const printTheme = (theme: CustomTheme): string =>
  printApp(
    [
      "import { type CustomTheme, Minesweeper } from '@minado/react';",
      `const theme: CustomTheme = ${printValue(theme)};`,
    ],
    '<Minesweeper theme={theme} scale={2} />',
  );

export function Playground(): ReactElement {
  const [theme, setTheme] = useState<CustomTheme & { base: ThemeName }>({ base: 'modern' });
  const [game] = useState(gameInPlay);
  return (
    <>
      <Columns className="sb-unstyled">
        <Preview>
          <Minesweeper game={game} theme={theme} scale={2} />
          <Diagram rows={['12345678']} theme={theme} scale={2} />
          <div style={{ display: 'flex', gap: 8 }}>
            {RARE_STATES.map((state) => (
              <Cell key={state} role="img" state={state} theme={theme} scale={2} />
            ))}
          </div>
        </Preview>
        <ThemeFields theme={theme} onChange={setTheme} />
      </Columns>
      <Source code={printTheme(theme)} language="tsx" dark />
    </>
  );
}
