import type { HangmanEvent, HangmanMove, HangmanState, HangmanView } from '@minado/core/hangman';
import {
  forwardRef,
  type HTMLAttributes,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { styled } from 'styled-components';
import { GiveUpQuestion } from '../game/GiveUpQuestion.js';
import { useSteadyView } from '../game/identity.js';
import { restartWithCare } from '../game/keeping/question.js';
import { LazyServerNotice } from '../game/server/LazyServerNotice.js';
import { type GameCallbacks, useGameCallbacks } from '../game/useGameCallbacks.js';
import { useGameState } from '../game/useGameState.js';
import { useStrayInputGuard } from '../game/useStrayInputGuard.js';
import { Announcer, Unseen } from '../ui/Announcer.js';
import { px, RESET } from '../ui/css.js';
import { langOf } from '../ui/labels.js';
import { INHERITED, type LookProps, paletteRules, useLook } from '../ui/look.js';
import { Panel } from '../ui/Panel.js';
import { WIDE_LAYOUT } from '../ui/wideLayout.js';
import { Actions, phaseOf } from './Actions.js';
import { describeEvent, messageOf } from './describe.js';
import { LetterField } from './input/LetterField.js';
import { useFocusKeeper } from './input/useFocusKeeper.js';
import { useGuessing } from './input/useGuessing.js';
import { Keyboard } from './Keyboard.js';
import { type LabelProps, resolveLabels } from './labels.js';
import { Picture, type PictureChoice } from './Picture.js';
import { PALETTE } from './palette.js';
import { Scoreboard } from './Scoreboard.js';
import { Word } from './Word.js';

/** How a match ended: its final state. */
export interface HangmanResult extends HangmanState {
  readonly status: 'won' | 'lost';
}

export interface FrameProps<View>
  extends GameCallbacks<View, HangmanState, HangmanMove, HangmanResult>,
    Pick<LookProps, 'theme'>,
    LabelProps,
    PictureChoice,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Multiplies the game's size. Default: 1, which is 400 px wide where there is room. */
  scale?: number | undefined;
}

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** A longer clue would take the room of the keys on a phone. */
const LONGEST_LARGE_CLUE = 24;
/** A longer word or phrase may take two rows there. */
const LONGEST_WORD_IN_A_ROW = 14;

const Root = styled(Panel).withConfig({ componentId: 'minado-hangman' })`
  ${paletteRules(PALETTE)}
  ${WIDE_LAYOUT}
  width: ${px(400)};
  min-height: auto;
  align-content: start;
  outline: none;
  && .minado-column > div { width: auto; }
  .minado-column { align-content: center; }
  @media (max-width: 500px) and (max-height: 700px) {
    && [data-crowded] > [data-misses] { width: 56%; justify-self: center; }
  }
`;

const Line = styled.div.withConfig({ componentId: 'minado-hangman-line' })`
  ${RESET}
  min-height: 1.25em;
  overflow-wrap: anywhere;
  &[data-clue] { font-size: ${px(16)}; font-weight: 800; }
  &[data-clue='long'] { font-size: ${px(13)}; font-weight: 700; }
`;

/** The whole game around a view. */
export const Frame = forwardRef<HTMLDivElement, FrameProps<HangmanView> & { game: HangmanView }>(
  function Frame(props, ref): ReactElement {
    const {
      game: given,
      theme,
      scale,
      locale,
      labels,
      picture,
      onStart,
      onMove,
      onEnd,
      ...rest
    } = props;
    const game = useSteadyView(given);
    const rootLook = useLook(props, ref, PALETTE);
    const rootRef = rootLook.ref;
    const text = resolveLabels({ locale, labels });
    const state = useGameState(given);
    const { status, alphabet } = state;
    const phase = phaseOf(state);
    const { type, isRefused } = useGuessing(game);
    const focusKeeper = useFocusKeeper(game, rootRef, phase);
    useStrayInputGuard(game, rootRef);
    useGameCallbacks(given, { onStart, onMove, onEnd }, (result) => result);

    const onKeyDown = (event: KeyboardEvent<HTMLDivElement>): void => {
      rest.onKeyDown?.(event);
      const target = event.target as HTMLElement;
      // Windows reports AltGr, which types letters such as Ł, as Ctrl and Alt together.
      const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
      const isShortcut = hasModifier && !event.getModifierState('AltGraph');
      if (event.defaultPrevented || isShortcut) return;
      if (event.key === 'F2') {
        event.preventDefault();
        restartWithCare(game);
      }
      if (target.localName === 'input') return;
      focusKeeper.isTapping = false;
      if (event.key === 'Enter' && target === event.currentTarget) {
        event.preventDefault();
        target.querySelector<HTMLElement>('[data-primary]')?.click();
      } else if (phase === 'guessing' && /^[\p{L}\p{N}]\p{M}*$/u.test(event.key)) {
        event.preventDefault();
        type(event.key);
      }
    };
    const onPointerDown = (event: PointerEvent<HTMLDivElement>): void => {
      rest.onPointerDown?.(event);
      // Someone who types on a phone taps "Next word" too, and wants the keyboard back after it.
      const isOnButton = (event.target as Element).closest('[data-primary]');
      if (phase !== 'between' || !isOnButton) focusKeeper.isTapping = event.pointerType !== 'mouse';
    };
    const onText = (typed: string, isComposing: boolean): void => {
      focusKeeper.isTapping = false;
      type(typed, isComposing);
    };

    const look = { theme: INHERITED, locale, labels };
    const title = text.game.toUpperCase().match(/\P{M}\p{M}*/gu) ?? [];
    const dir = RIGHT_TO_LEFT.test(alphabet[0] ?? '') ? 'rtl' : undefined;
    const hasLongClue = (state.clue?.length ?? 0) > LONGEST_LARGE_CLUE;
    const isCrowded = hasLongClue || state.pattern.length > LONGEST_WORD_IN_A_ROW;
    const ending = status === 'lost' ? text.lost : text.won;

    return (
      <Root
        role="group"
        aria-label={text.game}
        lang={langOf(props)}
        tabIndex={-1}
        {...rest}
        {...{ onKeyDown, onPointerDown }}
        {...rootLook}
        data-minado="hangman"
        data-status={status}
      >
        <div className="minado-columns">
          <div className="minado-column" data-crowded={isCrowded ? '' : undefined}>
            <Scoreboard state={state} text={text} />
            <Picture
              {...{ picture, locale, labels }}
              maxMisses={state.misses.length + state.missesLeft}
              misses={state.misses.length}
              freed={state.solved}
              banner={phase === 'over' ? ending : undefined}
            />
            <Line data-clue={hasLongClue ? 'long' : ''}>{state.clue && text.clue(state.clue)}</Line>
            {phase === 'ready' ? (
              <Word {...look} pattern={title} aria-hidden />
            ) : (
              <Word
                {...look}
                key={state.wordNumber}
                pattern={state.pattern}
                answer={state.answer}
                dir={dir}
              />
            )}
            <Line data-message="">{isRefused ? text.notALetter : messageOf(state, text)}</Line>
          </div>
          <div className="minado-column">
            <Actions
              game={given}
              {...{ phase, text }}
              field={<LetterField label={text.typeLetter} onText={onText} />}
            />
            <Keyboard
              {...look}
              alphabet={alphabet}
              dir={dir}
              hits={[...state.shown, ...state.hits]}
              misses={state.misses}
              disabled={phase !== 'guessing'}
              onGuess={(letter) => game.play({ type: 'guess', letter })}
            />
          </div>
        </div>
        <Announcer game={game} describe={(event: HangmanEvent) => describeEvent(event, text)} />
        {isRefused && <Unseen role="alert">{text.notALetter}</Unseen>}
        <LazyServerNotice game={given} locale={locale} labels={text.server} />
        <GiveUpQuestion {...{ game, text }} />
      </Root>
    );
  },
);
