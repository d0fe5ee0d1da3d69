import { Gallows, Keyboard, Word } from '@minado/react/hangman';

<Gallows misses={3} />; // also: freed, banner
<Word pattern={['C', null, 'T']} />; // also: answer
<Keyboard hits={['C']} misses={['X']} onGuess={console.log} />; // also: alphabet, disabled
