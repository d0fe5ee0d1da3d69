import { percent } from '../../../ui/wording.js';
import type { ReplayLabels } from '../labels.js';

export const en: ReplayLabels = {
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
  playedBy: 'Played by',
  practise: 'Practise this position',
  seconds: (time) => `${time} s`,
  board: {},
};
