import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useCommonText } from '../common/locales/en.js';
import { Button } from '../shell/Button.js';
import { TextField } from '../shell/controls.js';
import { closeDialog, Dialog } from '../shell/Dialog.js';
import { watchDialog } from '../shell/lateAnswers.js';
import { useCopy } from '../shell/useCopy.js';
import { addCode, codeFor, type NameKey, nameKeys, refreshNames, useOwnKeys } from './keys.js';
import { useRankingText } from './locales/en.js';

function Code({ nameKey }: { nameKey: NameKey }): ReactElement {
  const { names: text } = useRankingText();
  const { action } = useCommonText().copy;
  const { outcome, copy } = useCopy(codeFor(nameKey));
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!nameKey.isShown) void nameKeys.add([{ ...nameKey, isShown: true }]);
  }, [nameKey]);
  return (
    <div className="row name-code">
      <b className="own-line free-text" translate="no">
        {nameKey.names.join(', ')}
      </b>
      <textarea ref={field} aria-label={text.code} rows={2} readOnly value={codeFor(nameKey)} />
      <Button onClick={() => copy(field.current)}>{action}</Button>
      <span role="status">{outcome}</span>
    </div>
  );
}

/** Shows the codes that own this browser's names, and takes one from another device. */
export function NamesDialog({
  startsAdding,
  onAdded,
}: {
  startsAdding?: boolean;
  onAdded?: (() => void) | undefined;
}): ReactElement {
  const { names: text, problems } = useRankingText();
  useEffect(() => void refreshNames(), []);
  const keys = useOwnKeys();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();

  const [added, setAdded] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const takesCode = isAdding || startsAdding || keys.length === 0;

  async function submit(): Promise<void> {
    if (typed.trim() === '') return closeDialog();
    const isStillOpen = watchDialog();
    const names = await addCode(typed).catch(() => undefined);
    if (!names?.length) return setProblem(names ? text.wrongCode : problems.unreachable);
    setProblem(undefined);
    setTyped('');
    setAdded(names.join(', '));
    if (isStillOpen()) onAdded?.();
  }

  return (
    <Dialog title={text.title} onSubmit={takesCode ? submit : undefined}>
      <p>{keys.length > 0 ? text.help : text.none}</p>
      {keys.map((key) => (
        <Code key={key.id} nameKey={key} />
      ))}
      {takesCode ? (
        <TextField
          autoFocus
          label={text.enter}
          value={typed}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          onChange={(event) => setTyped(event.target.value)}
        />
      ) : (
        <Button onClick={() => setAdding(true)}>{text.haveCode}</Button>
      )}
      <p role="status">{added && text.added(added)}</p>
      {problem && <p role="alert">{problem}</p>}
    </Dialog>
  );
}
