import { type ReactElement, useState } from 'react';
import { codeOf } from '../server/api.js';
import { Button } from '../shell/Button.js';
import { closeDialog, Dialog, showDialog } from '../shell/Dialog.js';
import { watchDialog } from '../shell/lateAnswers.js';
import { useNameInput } from '../shell/NameForm.js';
import { useRanked } from './choice.js';
import { takeName } from './keys.js';
import { useRankingText } from './locales/en.js';
import { NamesDialog } from './NamesDialog.js';

/** Asks for the name that ranked games count under, and claims it. */
export function JoinDialog({ onJoined }: { onJoined?: (() => void) | undefined }): ReactElement {
  const { join: text, problems, names } = useRankingText();
  const [problem, setProblem] = useState<string>();
  function join(name: string): void {
    const isStillOpen = watchDialog();
    takeName(name).then(
      () => {
        if (!isStillOpen()) return;
        closeDialog();
        onJoined?.();
      },
      (error) => setProblem(codeOf(error)),
    );
  }
  const { field, submit } = useNameInput(join, useRanked.getState().player);
  return (
    <Dialog title={text.title} onSubmit={submit}>
      <p>{text.terms}</p>
      {field}
      {problem && <p role="alert">{problems[problem] ?? problems.unreachable}</p>}
      <Button onClick={() => showDialog(<NamesDialog startsAdding onAdded={onJoined} />)}>
        {names.haveCode}
      </Button>
    </Dialog>
  );
}
