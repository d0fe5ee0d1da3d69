import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef } from 'react';
import { styled } from 'styled-components';
import { Button } from '../ui/Button.js';
import { RESET } from '../ui/css.js';
import { Panel } from '../ui/Panel.js';
import { type Question, useQuestion } from './keeping/question.js';
import type { AnyView } from './view.js';

/** The words of the question that comes before a game in play is given up. */
export interface GiveUpLabels {
  /** Asks whether the game in play may be given up. */
  giveUpQuestion: string;
  /** The button that agrees. */
  giveUp: string;
  /** The button that declines. */
  keepPlaying: string;
}

const Scrim = styled.div.withConfig({ componentId: 'minado-scrim' })`
  ${RESET}
  position: absolute;
  inset: 0;
  z-index: 1;
  display: grid;
  place-items: center;
  padding: 12px;
  background: #0008;
  & > div > div { display: flex; flex-wrap: wrap; gap: 8px; }
  && button { flex: auto; }
`;

interface GiveUpQuestionProps {
  game: AnyView;
  text: GiveUpLabels;
}

function Asking({ question, text }: GiveUpQuestionProps & { question: Question }): ReactElement {
  const id = useId();
  const decline = useRef<HTMLButtonElement>(null);
  const agree = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const root = decline.current?.closest<HTMLElement>('[data-minado]');
    decline.current?.focus();
    return () => root?.focus({ preventScroll: true });
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    // The game behind must not take the keys for guesses.
    event.stopPropagation();
    if (event.key !== 'Escape' && event.key !== 'Tab') return;
    event.preventDefault();
    if (event.key === 'Escape') question.answer(false);
    else (event.target === decline.current ? agree : decline).current?.focus();
  };

  return (
    <Scrim onKeyDown={onKeyDown} tabIndex={-1}>
      <Panel role="alertdialog" aria-labelledby={id}>
        <span id={id}>{text.giveUpQuestion}</span>
        <div>
          <Button ref={agree} type="button" onClick={() => question.answer(true)}>
            {text.giveUp}
          </Button>
          <Button ref={decline} type="button" onClick={() => question.answer(false)}>
            {text.keepPlaying}
          </Button>
        </div>
      </Panel>
    </Scrim>
  );
}

/** Lies over a word game while its session has a question for the player. */
export function GiveUpQuestion(props: GiveUpQuestionProps): ReactElement | null {
  const question = useQuestion(props.game);
  return question && <Asking {...props} question={question} />;
}
