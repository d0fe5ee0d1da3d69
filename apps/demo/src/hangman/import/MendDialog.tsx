import type { ListedWord, ProblemCode } from '@minado/core/hangman';
import { type ReactElement, useState } from 'react';
import { TextField } from '../../shell/controls.js';
import { closeDialog, Dialog } from '../../shell/Dialog.js';
import { useHangmanText } from '../locales/en.js';
import { checkMended } from './mending.js';

interface MendDialogProps {
  draft: ListedWord;
  language: string;
  onMended(word: ListedWord): void;
}

export function MendDialog({ draft, language, onMended }: MendDialogProps): ReactElement {
  const { review: text, reasons } = useHangmanText();
  const [typed, setTyped] = useState(draft);
  const [fault, setFault] = useState<ProblemCode>();
  const submit = (): void => {
    const checked = checkMended(typed, language);
    if (typeof checked === 'string') {
      setFault(checked);
    } else {
      closeDialog();
      onMended(checked);
    }
  };
  const field = (name: 'word' | 'clue'): ReactElement => (
    <TextField
      label={text[name]}
      value={typed[name] ?? ''}
      spellCheck={false}
      autoComplete="off"
      onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
    />
  );
  return (
    <Dialog title={text.mendTitle} onSubmit={submit}>
      {field('word')}
      {field('clue')}
      {fault && <p role="alert">{reasons[fault]}</p>}
    </Dialog>
  );
}
