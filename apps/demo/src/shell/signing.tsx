// Putting a name on a finished game: at its end, or later from its row in a table.
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useCommonText } from '../common/locales/en.js';
import type { StoredList } from '../storage/storedList.js';
import { Button } from './Button.js';
import { showDialog } from './Dialog.js';
import { NameDialog, NameForm } from './NameForm.js';

interface Signable {
  id: string;
  player: string;
}

/** Long enough for a last, stray guess to land on the game, which ignores it, and not on the form. */
const FORM_DELAY_MS = 700;

export function SignButton<Match extends Signable>(props: {
  list: StoredList<Match>;
  match: Match;
}): ReactElement {
  const { sign: text } = useCommonText();
  const sign = (player: string): unknown => props.list.add([{ ...props.match, player }]);
  return (
    <Button onClick={() => showDialog(<NameDialog title={text.title} onName={sign} />)}>
      {text.action}
    </Button>
  );
}

interface MatchEndProps<Match extends Signable> {
  list: StoredList<Match>;
  id: string;
  text: { sign: string; signed(player: string): string };
  children: ReactNode;
}

/** The match is stored already. This adds a name to it. */
export function MatchEnd<Match extends Signable>({
  list,
  id,
  text,
  children,
}: MatchEndProps<Match>): ReactElement | null {
  const match = list.useItems()?.find((item) => item.id === id);
  const [isDue, setDue] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const isShown = isDue && match !== undefined;

  useEffect(() => {
    const timer = setTimeout(() => setDue(true), FORM_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (isShown) box.current?.scrollIntoView({ block: 'nearest' });
  }, [isShown]);

  if (!isShown) return null;
  const onName = (player: string): void => {
    void list.add([{ ...match, player }]);
    // The form is about to go, and would take the focus with it.
    box.current?.focus();
  };
  return (
    <div ref={box} className="well match-end" tabIndex={-1}>
      {match.player === '' && <NameForm action={text.sign} onName={onName} />}
      <p role="status" className="free-text">
        {match.player && text.signed(match.player)}
      </p>
      {children}
    </div>
  );
}
