import type { Level } from '@minado/core/hangman';
import { type LabelPropsOf, pickLabels } from '../common/labels.js';

/** Everything that the game says. */
export interface HangmanLabels {
  game: string;
  level(level: Level): string;
  progress(word: number, count: number): string;
  points(points: number): string;
  /** Describes the drawing. */
  gallows(misses: number, most: number): string;
  freed: string;
  /** Describes the word, given its places as a screen reader should say them. */
  word(letters: number, places: string): string;
  blank: string;
  space: string;
  hyphen: string;
  clue(clue: string): string;
  keyboard: string;
  keyHit(letter: string): string;
  keyMissed(letter: string): string;
  /** The text field's name and placeholder. */
  typeLetter: string;
  welcome: string;
  start: string;
  dealing: string;
  dealFailed: string;
  prompt: string;
  hit(letter: string, places: number): string;
  miss(letter: string, missesLeft: number): string;
  repeat(letter: string): string;
  notALetter: string;
  solved(word: string): string;
  next: string;
  stop: string;
  newGame: string;
  /** The banners over the drawing. */
  lost: string;
  won: string;
  hanged(word: string): string;
  completed: string;
  stopped(wordsWon: number): string;
}

/** The props that set what a part says. */
export type LabelProps = LabelPropsOf<HangmanLabels>;

const counted = (count: number, one: string, many: string): string =>
  `${String(count).replace('-', '−')} ${Math.abs(count) === 1 ? one : many}`;

const en: HangmanLabels = {
  game: 'Hangman',
  level: (level) => ({ easy: 'Easy', medium: 'Medium', hard: 'Hard' })[level],
  progress: (word, count) => `Word ${word} of ${count}`,
  points: (points) => counted(points, 'point', 'points'),
  gallows: (misses, most) => `Gallows: ${misses} of ${most} misses`,
  freed: 'The figure is free, and jumps for joy',
  word: (letters, places) => `Word of ${letters} letters: ${places}`,
  blank: 'blank',
  space: 'space',
  hyphen: 'hyphen',
  clue: (clue) => `Clue: ${clue}`,
  keyboard: 'Letters',
  keyHit: (letter) => `${letter}, in the word`,
  keyMissed: (letter) => `${letter}, not in the word`,
  typeLetter: 'Type a letter',
  welcome: 'Find each word before the sixth miss.',
  start: 'Start',
  dealing: 'Picking words…',
  dealFailed: 'The words could not be loaded. Try again.',
  prompt: 'Pick a letter.',
  hit: (letter, places) => `Yes! ${letter} fills ${counted(places, 'place', 'places')}.`,
  miss: (letter, left) => `No ${letter}. ${counted(left, 'miss', 'misses')} left.`,
  repeat: (letter) => `${letter} was already played. No harm done.`,
  notALetter: 'Type one of the letters below.',
  solved: (word) => `You got it: ${word}!`,
  next: 'Next word',
  stop: 'Stop here',
  newGame: 'New match',
  lost: 'Game over',
  won: 'Well done!',
  hanged: (word) => `The word was ${word}.`,
  completed: 'You found every word!',
  stopped: (won) => `You stopped with ${counted(won, 'word', 'words')} won.`,
};

const ptBR: HangmanLabels = {
  game: 'Forca',
  level: (level) => ({ easy: 'Fácil', medium: 'Médio', hard: 'Difícil' })[level],
  progress: (word, count) => `Palavra ${word} de ${count}`,
  points: (points) => counted(points, 'ponto', 'pontos'),
  gallows: (misses, most) => `Forca: ${misses} de ${most} erros`,
  freed: 'O boneco está livre e pula de alegria',
  word: (letters, places) => `Palavra de ${letters} letras: ${places}`,
  blank: 'lacuna',
  space: 'espaço',
  hyphen: 'hífen',
  clue: (clue) => `Dica: ${clue}`,
  keyboard: 'Letras',
  keyHit: (letter) => `${letter}, está na palavra`,
  keyMissed: (letter) => `${letter}, não está na palavra`,
  typeLetter: 'Digite uma letra',
  welcome: 'Descubra cada palavra antes do sexto erro.',
  start: 'Começar',
  dealing: 'Sorteando palavras…',
  dealFailed: 'As palavras não carregaram. Tente de novo.',
  prompt: 'Escolha uma letra.',
  hit: (letter, places) => `Boa! ${letter} aparece ${counted(places, 'vez', 'vezes')}.`,
  miss: (letter, left) =>
    `Não tem ${letter}. ${left === 1 ? 'Última chance!' : `Restam ${left} chances.`}`,
  repeat: (letter) => `A letra ${letter} já saiu. Não custa nada.`,
  notALetter: 'Digite uma das letras abaixo.',
  solved: (word) => `Acertou: ${word}!`,
  next: 'Próxima palavra',
  stop: 'Parar aqui',
  newGame: 'Nova partida',
  lost: 'Fim de jogo',
  won: 'Parabéns!',
  hanged: (word) => `A palavra era ${word}.`,
  completed: 'Você descobriu todas as palavras!',
  stopped: (won) => `Você parou com ${counted(won, 'palavra certa', 'palavras certas')}.`,
};

export function resolveLabels(props: LabelProps): HangmanLabels {
  return pickLabels({ en, 'pt-BR': ptBR }, props);
}
