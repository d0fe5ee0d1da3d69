import type { LabelPropsOf, Locale } from '../common/labels.js';

/** Everything that Mastermind says. */
export interface MastermindLabels {
  game: string;
  /** Names the list of guesses made. */
  turns: string;
  /** Names the text field. */
  entry(attempt: number, attempts: number): string;
  prompt(digits: number, colors: number): string;
  attemptsLeft(count: number): string;
  /** Reads out the places that are known, with null for the others. */
  placed(digits: readonly (string | null)[]): string;
  /** Read out one place of a guess. */
  exact(digit: string): string;
  elsewhere(digit: string): string;
  absent(digit: string): string;
  /** Reads out an answer under the `pegs` rule. */
  pegs(exact: number, misplaced: number): string;
  wrongDigit(colors: number): string;
  wrongLength(digits: number): string;
  dealing: string;
  dealFailed: string;
  won(attempts: number): string;
  lost: string;
  /** Stands beside the code at the end. */
  theCode: string;
  /** Reads out the code at the end. */
  code(spacedDigits: string): string;
  keypad: string;
  erase: string;
  submit: string;
  newGame: string;
  hint: string;
  thinking: string;
  hintFailed: string;
  codesLeft(count: number): string;
  /** Said of a suggestion that cannot be the code. */
  probe: string;
  /** Comes before the suggested guess, on the button that enters it. */
  tryGuess: string;
  legend: string;
  legendExact: string;
  legendElsewhere: string;
  legendAbsent: string;
  /** Takes the place of `legendAbsent` under the `counted` rule. */
  legendUsedUp: string;
  legendUnordered: string;
}

export type LabelProps = LabelPropsOf<MastermindLabels>;

const en: MastermindLabels = {
  game: 'Mastermind',
  turns: 'Guesses',
  entry: (attempt, attempts) => `Guess ${attempt} of ${attempts}`,
  prompt: (digits, colors) => `Type or tap ${digits} digits from 1 to ${colors}. They may repeat.`,
  attemptsLeft: (count) => (count === 1 ? '1 attempt left' : `${count} attempts left`),
  placed: (digits) => `Found so far: ${digits.map((digit) => digit ?? 'unknown').join(', ')}`,
  exact: (digit) => `${digit} right`,
  elsewhere: (digit) => `${digit} elsewhere`,
  absent: (digit) => `${digit} wrong`,
  pegs: (exact, misplaced) => `${exact} exact, ${misplaced} misplaced`,
  wrongDigit: (colors) => `Use only the digits 1 to ${colors}.`,
  wrongLength: (digits) => `A guess has exactly ${digits} digits.`,
  dealing: 'Choosing the code…',
  dealFailed: 'The code could not be chosen. Guess again.',
  won: (attempts) => `Cracked in ${attempts} ${attempts === 1 ? 'guess' : 'guesses'}!`,
  lost: 'Out of attempts.',
  theCode: 'The code',
  code: (digits) => `The code was ${digits}`,
  keypad: 'Keypad',
  erase: 'Erase',
  submit: 'Guess',
  newGame: 'New game',
  hint: 'Hint',
  thinking: 'Thinking…',
  hintFailed: 'The hint could not be loaded. Try again.',
  codesLeft: (count) =>
    count === 1 ? 'Only 1 code fits.' : `${count.toLocaleString('en')} codes still fit.`,
  probe: 'Not one of them, but it reveals more.',
  tryGuess: 'Try',
  legend: 'Legend',
  legendExact: 'Right place',
  legendElsewhere: 'Elsewhere',
  legendAbsent: 'Not in the code',
  legendUsedUp: 'None, or no more',
  legendUnordered: 'The order of the pins tells nothing.',
};

const ptBR: MastermindLabels = {
  game: 'Senha',
  turns: 'Palpites',
  entry: (attempt, attempts) => `Palpite ${attempt} de ${attempts}`,
  prompt: (digits, colors) =>
    `Digite ou toque em ${digits} dígitos de 1 a ${colors}. Vale repetir.`,
  attemptsLeft: (count) => (count === 1 ? 'Resta 1 tentativa' : `Restam ${count} tentativas`),
  placed: (digits) => `Já descobertos: ${digits.map((digit) => digit ?? 'oculto').join(', ')}`,
  exact: (digit) => `${digit} certo`,
  elsewhere: (digit) => `${digit} em outro lugar`,
  absent: (digit) => `${digit} errado`,
  pegs: (exact, misplaced) => `${exact} no lugar certo, ${misplaced} em outro lugar`,
  wrongDigit: (colors) => `Use apenas os dígitos de 1 a ${colors}.`,
  wrongLength: (digits) => `O palpite deve ter ${digits} dígitos.`,
  dealing: 'Sorteando a senha…',
  dealFailed: 'Não foi possível sortear a senha. Tente de novo.',
  won: (attempts) => `Descoberta em ${attempts} ${attempts === 1 ? 'palpite' : 'palpites'}!`,
  lost: 'Acabaram as tentativas.',
  theCode: 'A senha',
  code: (digits) => `A senha era ${digits}`,
  keypad: 'Teclado',
  erase: 'Apagar',
  submit: 'Testar',
  newGame: 'Novo jogo',
  hint: 'Dica',
  thinking: 'Pensando…',
  hintFailed: 'Não foi possível carregar a dica. Tente de novo.',
  codesLeft: (count) =>
    count === 1 ? 'Só 1 senha é possível.' : `${count.toLocaleString('pt-BR')} senhas possíveis.`,
  probe: 'Não é uma delas, mas revela mais.',
  tryGuess: 'Tente',
  legend: 'Legenda',
  legendExact: 'Lugar certo',
  legendElsewhere: 'Outro lugar',
  legendAbsent: 'Não tem',
  legendUsedUp: 'Não tem (mais)',
  legendUnordered: 'A ordem dos pinos não diz nada.',
};

export const LABELS: Readonly<Record<Locale, MastermindLabels>> = { en, 'pt-BR': ptBR };
