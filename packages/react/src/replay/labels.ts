import type { Move } from '@minado/core';
import type { MoveReview } from '@minado/core/replay';
import type { Locale } from '../common/labels.js';

/** Every text that the replay player shows or says, apart from the board's own. */
export interface ReplayLabels {
  /** The name of the whole player. */
  player: string;
  /** Describes the board's keys to a screen reader. */
  keys: string;
  play: string;
  pause: string;
  /** What the scrub bar reads as while it moves. */
  playing: string;
  rewind: string;
  stepBack: string;
  stepForward: string;
  /** The scrub bar. */
  position: string;
  speed: string;
  /** Where the replay stands. `move` is the one just made, if any. */
  place(index: number, total: number, move: Move | undefined): string;
  /** The same, for a move that is about to be made. */
  upcoming(place: string): string;
  review: string;
  reviewing: string;
  reviewFailed: string;
  /** The heading of one kind of move in the review. */
  verdictName(verdict: MoveReview['verdict']): string;
  /** What the review says of one move. */
  verdict(review: MoveReview): string;
  /** What the review says of the move that hit a mine. */
  fatal(review: MoveReview): string;
  noGuesses: string;
  showMore: string;
}

/** Only certainty reads as 0 or 100. */
function percent(chance: number | null | undefined = 0): string {
  const exact = 100 * (chance ?? 0);
  return `${exact % 100 === 0 ? exact : Math.min(99, Math.max(1, Math.round(exact)))}%`;
}

const en: ReplayLabels = {
  player: 'Replay',
  keys: 'Arrow keys move. This board is a replay, and cannot be played.',
  play: 'Play',
  pause: 'Pause',
  playing: 'Playing',
  rewind: 'Back to the start',
  stepBack: 'Previous move',
  stepForward: 'Next move',
  position: 'Position',
  speed: 'Speed',
  place(index, total, move) {
    if (!move) return `Start, ${total} ${total === 1 ? 'move' : 'moves'}`;
    const head = `Move ${index} of ${total}`;
    if (!('x' in move)) return `${head}: ${move.type === 'undo' ? 'undo' : '? marks switched'}`;
    const action = { reveal: 'open', mark: 'mark', chord: 'open around' }[move.type];
    return `${head}: ${action} column ${move.x + 1}, row ${move.y + 1}`;
  },
  upcoming: (place) => `Up next. ${place}`,
  review: 'Review',
  reviewing: 'Reviewing the game…',
  reviewFailed: 'The review could not be loaded.',
  verdictName: (verdict) =>
    ({
      first: 'First click',
      certain: 'Certain',
      forced: 'Forced guesses',
      needless: 'Needless risks',
      unknown: 'Not judged',
    })[verdict],
  verdict: ({ verdict, probability, safer }) =>
    ({
      first: 'The first click is always safe.',
      certain: 'Certain to be safe.',
      forced: `Forced guess, ${percent(probability)} risk.${safer ? ` The ringed cell had ${percent(safer.probability)}.` : ''}`,
      needless: `${probability === 1 ? 'Certainly a mine' : `Needless risk of ${percent(probability)}`}: the ringed cell was safe.`,
      unknown: 'Too tangled to judge.',
    })[verdict],
  fatal({ verdict, safer }) {
    if (verdict === 'needless')
      return 'The fatal click could have been avoided: a safe cell was on show.';
    if (verdict !== 'forced') return 'The fatal click came in a position too tangled to judge.';
    return safer
      ? 'The fatal click was a forced guess, though not the safest one.'
      : 'The fatal click could not be avoided: no cell was safer.';
  },
  noGuesses: 'Not one guess.',
  showMore: 'Show more',
};

const ptBR: ReplayLabels = {
  player: 'Reprise',
  keys: 'As setas movem. Este campo é uma reprise e não pode ser jogado.',
  play: 'Reproduzir',
  pause: 'Pausar',
  playing: 'Reproduzindo',
  rewind: 'Voltar ao início',
  stepBack: 'Jogada anterior',
  stepForward: 'Próxima jogada',
  position: 'Posição',
  speed: 'Velocidade',
  place(index, total, move) {
    if (!move) return `Início, ${total} ${total === 1 ? 'jogada' : 'jogadas'}`;
    const head = `Jogada ${index} de ${total}`;
    if (!('x' in move))
      return `${head}: ${move.type === 'undo' ? 'desfazer' : 'marcas ? alternadas'}`;
    const action = { reveal: 'abrir', mark: 'marcar', chord: 'abrir ao redor da' }[move.type];
    return `${head}: ${action} coluna ${move.x + 1}, linha ${move.y + 1}`;
  },
  upcoming: (place) => `A seguir. ${place}`,
  review: 'Análise',
  reviewing: 'Analisando o jogo…',
  reviewFailed: 'Não foi possível carregar a análise.',
  verdictName: (verdict) =>
    ({
      first: 'Primeiro clique',
      certain: 'Certas',
      forced: 'Chutes forçados',
      needless: 'Riscos à toa',
      unknown: 'Sem análise',
    })[verdict],
  verdict: ({ verdict, probability, safer }) =>
    ({
      first: 'O primeiro clique é sempre seguro.',
      certain: 'Segura, com certeza.',
      forced: `Chute forçado, risco de ${percent(probability)}.${safer ? ` A casa circulada tinha ${percent(safer.probability)}.` : ''}`,
      needless: `${probability === 1 ? 'Era mina, com certeza' : `Risco à toa de ${percent(probability)}`}: a casa circulada era segura.`,
      unknown: 'Complicada demais para analisar.',
    })[verdict],
  fatal({ verdict, safer }) {
    if (verdict === 'needless')
      return 'O clique fatal era evitável: havia uma casa segura à vista.';
    if (verdict !== 'forced')
      return 'O clique fatal veio em uma posição complicada demais para analisar.';
    return safer
      ? 'O clique fatal foi um chute forçado, mas não o mais seguro.'
      : 'O clique fatal era inevitável: nenhuma casa era mais segura.';
  },
  noGuesses: 'Nenhum chute.',
  showMore: 'Mostrar mais',
};

export const LABELS: Readonly<Record<Locale, ReplayLabels>> = { en, 'pt-BR': ptBR };

export function formatSeconds(locale: Locale, milliseconds: number): string {
  const seconds = (milliseconds / 1000).toFixed(3);
  return locale === 'en' ? seconds : seconds.replace('.', ',');
}
