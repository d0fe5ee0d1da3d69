import { Minesweeper } from '@minado/react';
import { Hangman } from '@minado/react/hangman';
import { Mastermind } from '@minado/react/mastermind';

export default function App() {
  return (
    <>
      <Minesweeper level="expert" noGuess hints />
      <Hangman locale="pt-BR" />
      <Mastermind theme="dark" />
    </>
  );
}
