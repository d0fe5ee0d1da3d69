import { type ReactElement, useState } from 'react';
import { codeOf } from '../server/api.js';
import { closeDialog, Dialog } from '../shell/Dialog.js';
import { watchDialog } from '../shell/lateAnswers.js';
import { useRankingText } from './locales/en.js';
import { withdraw } from './tickets.js';

interface WithdrawDialogProps {
  proof: Parameters<typeof withdraw>[0];
  /** Which game it is, where that is not plain. */
  date?: string;
  onDone?(): void;
}

export function WithdrawDialog({ proof, date, onDone }: WithdrawDialogProps): ReactElement {
  const { withdraw: text, problems } = useRankingText();
  const [problem, setProblem] = useState<string>();
  function submit(): void {
    const isStillOpen = watchDialog();
    withdraw(proof).then(
      () => {
        if (isStillOpen()) closeDialog();
        onDone?.();
      },
      (error) => setProblem(problems[codeOf(error)] ?? problems['not-yours']),
    );
  }
  return (
    <Dialog title={text.title} onSubmit={submit}>
      {date && <p>{`${text.gameOf(date)}?`}</p>}
      <p>{text.warning}</p>
      {problem && <p role="alert">{problem}</p>}
    </Dialog>
  );
}
