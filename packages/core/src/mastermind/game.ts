import { checkChoice } from '../common/checks.js';
import { nthSeed } from '../common/random.js';
import { Dealing } from '../runner/dealing.js';
import { ORIGIN, type WithOrigin } from '../runner/origin.js';
import { createStore } from '../runner/store.js';
import { checkCode } from './codes.js';
import { drawCode, readAnswer } from './deal.js';
import { type MastermindOptions, resolveOptions, type Settings } from './options.js';
import { Round } from './round.js';
import { levelOf } from './rules.js';

import type { DealResult, MastermindEvent, MastermindGame, MastermindState } from './types.js';

/** How a game came to be where it is. */
export interface Origin {
  readonly kind: 'mastermind';
  readonly settings: Settings;
  readonly restarts: number;
  readonly round: Round;
}

/** Creates a game; an easy one by default. Bad options throw a `MinadoError` at once. */
export function createMastermind(options: MastermindOptions = {}): MastermindGame {
  return openGame(resolveOptions(options));
}

/** Creates a game that may have been restarted before, and may begin with a code already dealt. */
export function openGame(
  settings: Settings,
  restarts = 0,
  firstDeal: DealResult | null = null,
): WithOrigin<MastermindGame, Origin> {
  const { rules, fixedCode, deal } = settings;
  const level = levelOf(rules);
  const terms = { ...rules, level, standard: level !== 'custom' && rules.rule === 'positional' };
  const fixedDeal = fixedCode === null ? null : { code: fixedCode };
  const dealing = new Dealing();
  let round = new Round(rules, fixedDeal ?? firstDeal);

  const store = createStore<MastermindState, Pick<MastermindEvent, 'move'>>(() => ({
    status: dealing.pending ? 'dealing' : round.status,
    ...terms,
    turns: round.turns,
    attemptsLeft: rules.attempts - round.turns.length,
    placed: round.placed,
    code: round.isOver ? round.dealt!.code : null,
    assisted: round.assisted,
    error: dealing.error,
  }));
  const publish = (): void => store.publish({ move: null });

  function guess(text: string): void {
    checkCode('invalid-guess', 'A guess', text, rules);
    if (dealing.pending || round.isOver) return;
    const use = (dealt: DealResult): void => {
      round.dealt = dealt;
      store.publish({ move: round.guess(text, dealt.code) });
    };
    const seed = nthSeed(settings.seed, restarts);
    if (round.dealt || !deal) {
      use(round.dealt ?? { code: drawCode(rules, seed) });
      return;
    }
    dealing.start({
      ask: (signal) => deal({ ...terms, seed, signal }),
      read: (answer) => readAnswer(answer, rules),
      use,
      publish,
    });
  }

  function assist(): void {
    if (!round.assisted && !round.isOver) store.publish({ move: round.assist() });
  }

  return {
    guess,
    assist,
    play(move) {
      checkChoice('move.type', move?.type, ['guess', 'assist']);
      if (move.type === 'guess') guess(move.guess);
      else assist();
    },
    restart() {
      restarts++;
      round = new Round(rules, fixedDeal);
      dealing.cancel();
      publish();
    },
    code: () => round.dealt?.code ?? null,
    meta: () => round.dealt?.meta,
    moves: () => [...round.log],
    getState: store.getState,
    subscribe: store.subscribe,
    [ORIGIN]: () => ({ kind: 'mastermind', settings, restarts, round }),
  };
}
