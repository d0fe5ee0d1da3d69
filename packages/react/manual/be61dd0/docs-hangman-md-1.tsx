import { Hangman } from '@minado/react/hangman';

<Hangman />; // no props, no CSS import
<Hangman level="medium" locale="pt-BR" theme="dark" onEnd={({ points }) => console.log(points)} />;
<Hangman words={['Mercury', 'Venus', { word: 'Mars', clue: 'The red one' }]} />;
