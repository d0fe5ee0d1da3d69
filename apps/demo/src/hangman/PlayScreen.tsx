import type { HangmanGame } from '@minado/core/hangman';
import { useGameState } from '@minado/react';
import { Hangman } from '@minado/react/hangman';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { Choice } from '../desktop/Choice.js';
import { Dialog } from '../desktop/Dialog.js';
import { NameForm } from '../desktop/NameForm.js';
import { useLook } from '../desktop/useLook.js';
import { RankedNote } from '../ranking/RankedNote.js';
import { choose, newMatch, useHangmanStore } from '../stores/hangman.js';
import { hangmanScores } from '../stores/hangmanScores.js';
import { WORD_GAME_LEVELS } from '../stores/settings.js';
import { type DealMeta, metaOf, publishResult } from '../stores/tickets.js';
import { useArrivalFocus } from './useArrivalFocus.js';
import { useHangmanText } from './useHangmanText.js';

function Setup(): ReactElement {
  const text = useHangmanText();
  const { level, usesOwnList, ownList } = useHangmanStore();
  const list = usesOwnList && ownList;
  return (
    <div className="hangman-setup">
      <div className="row">
        <Choice
          label={text.level}
          value={level}
          choices={WORD_GAME_LEVELS}
          nameOf={(choice) => text.levels[choice]}
          onChange={(choice) => choose({ level: choice })}
        />
        <Link className="button" to="/hangman/words">
          {text.list.change}
        </Link>
      </div>
      <p>{text.levelRules[level]}</p>
      {list && <p>{text.list.summary(list.name || text.list.pasted, list.words.length)}</p>}
    </div>
  );
}

/** Asks for a name for the stored score. */
function Signature({ id, meta }: { id: string; meta: DealMeta }): ReactElement {
  const text = useHangmanText();
  const score = hangmanScores.useItems()?.find((item) => item.id === id);
  const box = useRef<HTMLDivElement>(null);
  const isStored = score !== undefined;
  useEffect(() => {
    if (isStored) box.current?.scrollIntoView({ block: 'nearest' });
  }, [isStored]);
  return (
    <div ref={box} className="hangman-setup">
      {score?.player === '' && (
        <NameForm
          action={text.sign}
          onName={(player) => {
            void hangmanScores.add([{ ...score, player }]);
            publishResult(meta.ticketId, player);
          }}
        />
      )}
      <p role="status">{score?.player && text.signed(score.player)}</p>
    </div>
  );
}

export function PlayScreen({ id, game }: { id: string; game: HangmanGame }): ReactElement {
  const text = useHangmanText();
  const { status, solved, ending, wordNumber, standard } = useGameState(game);
  const [isGivingUp, setGivingUp] = useState(false);
  const root = useArrivalFocus<HTMLDivElement>();

  const closeDialog = (): void => {
    setGivingUp(false);
    // The dialog holds on to the focus until it is gone.
    requestAnimationFrame(() => root.current?.focus({ preventScroll: true }));
  };
  const giveUp = (): void => {
    newMatch();
    closeDialog();
  };

  return (
    <>
      {wordNumber === 0 && <Setup />}
      {ending && <Signature id={id} meta={metaOf(game)} />}
      {ending && <RankedNote meta={metaOf(game)} />}
      <Hangman {...useLook()} ref={root} game={game} />
      {!ending && <RankedNote meta={metaOf(game)} isStandard={standard} />}
      <div className="row hangman-links">
        <Link className="button" to="/hangman">
          {text.menu}
        </Link>
        {status === 'playing' && !solved ? (
          <button type="button" className="button" onClick={() => setGivingUp(true)}>
            {text.giveUp}
          </button>
        ) : (
          <Link className="button" to="/hangman/scores">
            {text.scores}
          </Link>
        )}
      </div>
      {isGivingUp && (
        <Dialog title={text.giveUpTitle} canCancel onClose={closeDialog} onSubmit={giveUp}>
          <p>{text.giveUpWarning}</p>
        </Dialog>
      )}
    </>
  );
}
