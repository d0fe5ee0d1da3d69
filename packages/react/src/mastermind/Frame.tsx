import type { MastermindMove, MastermindState, MastermindView } from '@minado/core/mastermind';
import {
  forwardRef,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { GiveUpQuestion } from '../game/GiveUpQuestion.js';
import { useSteadyView } from '../game/identity.js';
import { LazyServerNotice } from '../game/server/LazyServerNotice.js';
import { type GameCallbacks, useGameCallbacks } from '../game/useGameCallbacks.js';
import { useGameState } from '../game/useGameState.js';
import { useStrayInputGuard } from '../game/useStrayInputGuard.js';
import { isOver, takes } from '../game/view.js';
import { Unseen } from '../ui/Announcer.js';
import { Button } from '../ui/Button.js';
import { px } from '../ui/css.js';
import { langOf, pickLabels } from '../ui/labels.js';
import { INHERITED, paletteRules, useLook } from '../ui/look.js';
import { Panel } from '../ui/Panel.js';
import { COLUMN_GAP, NARROWEST_COLUMN, WIDE_LAYOUT } from '../ui/wideLayout.js';
import { PALETTE } from './art/palette.js';
import { setDraft } from './entry/entry.js';
import { focusRoot, useGameKeys } from './entry/useGameKeys.js';
import { GuessBoard } from './GuessBoard.js';
import { Keypad } from './Keypad.js';
import { Legend } from './Legend.js';
import { LABELS } from './labels.js';
import type { PartProps } from './partProps.js';
import { describeSuggestion, SuggestionNote } from './suggester/SuggestionNote.js';
import { useSuggestion } from './suggester/useSuggestion.js';

/** How a game ended: its final state, which now has the code. */
export interface MastermindResult extends MastermindState {
  readonly status: 'won' | 'lost';
  readonly code: string;
}

export interface FrameProps<View>
  extends PartProps,
    GameCallbacks<View, MastermindState, MastermindMove, MastermindResult> {
  /** Offers a button that counts the codes that fit and suggests a guess, as an assisted game. Default: true. */
  hints?: boolean | undefined;
  /** Explains the marks, under the keypad. Default: true. */
  legend?: boolean | undefined;
}

/** The screen's height that the rows must leave free. It drops at the width where the keypad moves beside them. */
const AROUND_ROWS = `clamp(${px(150)}, (${px(2 * NARROWEST_COLUMN + COLUMN_GAP)} - 100cqw) * 1000, ${px(400)})`;

const Root = styled(Panel).withConfig({ componentId: 'minado-mastermind' })`
  ${paletteRules(PALETTE)}
  ${WIDE_LAYOUT}
  width: ${px(360)};
  height: fit-content;
  min-height: auto;
  outline: none;
  .minado-columns, .minado-column { row-gap: ${px(6)}; }
  && :is(.minado-guess-board, .minado-keypad, .minado-legend) { width: auto; }
  container-type: inline-size;
  contain-intrinsic-inline-size: ${px(336)};
  .minado-columns { grid-auto-flow: dense; }
  && .minado-guess-board { --mn-around-rows: ${AROUND_ROWS}; display: contents; }
  .minado-secret, .minado-rows { grid-column: 1; }
  .minado-notice, .minado-column { grid-column: -2; }
  .minado-column { align-content: start; }
`;

/** The whole game around a view. */
export const Frame = forwardRef<
  HTMLDivElement,
  FrameProps<MastermindView> & { game: MastermindView }
>(function Frame(props, ref): ReactElement {
  const { game: given, theme, scale, locale, labels, ...others } = props;
  const { hints: wantsHints = true, legend = true, onStart, onMove, onEnd, ...rest } = others;
  const game = useSteadyView(given);
  const rootLook = useLook(props, ref, PALETTE);
  const root = rootLook.ref;
  const text = pickLabels(LABELS, { locale, labels });
  const state = useGameState(given);
  const { status, rule } = state;
  const hints = wantsHints && takes(given, 'assist');
  const hint = useSuggestion(game);
  const handleKey = useGameKeys(game, root);
  useStrayInputGuard(game, root);
  useGameCallbacks(given, { onStart, onMove, onEnd }, (final) => final as MastermindResult);

  const onKeyDown = (event: KeyboardEvent<HTMLDivElement>): void => {
    rest.onKeyDown?.(event);
    handleKey(event);
  };
  // The keypad takes no focus from a click, so the game does, and typing can go on from there.
  const onMouseDown = (event: MouseEvent<HTMLDivElement>): void => {
    rest.onMouseDown?.(event);
    if (event.defaultPrevented && !root.current?.matches(':focus-within')) focusRoot(root);
  };
  const onUse = (guess: string): void => {
    setDraft(game, guess);
    focusRoot(root);
  };

  const { suggestion } = hint;
  let prompt: ReactNode;
  if (suggestion) prompt = <SuggestionNote {...{ suggestion, text, onUse }} />;
  else if (hint.status === 'thinking') prompt = <div>{text.thinking}</div>;
  else if (hint.status === 'failed') prompt = <div role="alert">{text.hintFailed}</div>;
  const look = { theme: INHERITED, locale, labels };

  return (
    <Root
      role="group"
      aria-label={text.game}
      lang={langOf(props)}
      tabIndex={-1}
      {...rest}
      {...{ onKeyDown, onMouseDown }}
      {...rootLook}
      data-minado="mastermind"
      data-status={status}
    >
      <div className="minado-columns">
        <GuessBoard {...look} game={given} prompt={prompt} />
        <div className="minado-column">
          {!isOver(state) ? (
            <Keypad {...look} game={given}>
              {hints && (
                <Button type="button" data-action="hint" onClick={hint.request}>
                  {text.hint}
                </Button>
              )}
            </Keypad>
          ) : (
            takes(given, 'restart') && (
              <Button type="button" onClick={() => game.play({ type: 'restart' })}>
                {text.newGame}
              </Button>
            )
          )}
          {legend && <Legend {...look} rule={rule} />}
        </div>
      </div>
      {hints && <Unseen role="status">{suggestion && describeSuggestion(suggestion, text)}</Unseen>}
      <LazyServerNotice game={given} locale={locale} labels={text.server} />
      <GiveUpQuestion {...{ game, text }} />
    </Root>
  );
});
