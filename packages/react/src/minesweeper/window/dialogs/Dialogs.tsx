import type { ReactElement } from 'react';
import type { Question } from '../../../game/keeping/question.js';
import type { BestTime, BestTimes } from '../bestTimes.js';
import { ModalDialog } from '../chrome/ModalDialog.js';
import type { MenuSources } from '../menus.js';
import { customBoardOf } from '../settings.js';
import { BestTimesDialog, RecordDialog } from './BestTimesDialog.js';
import { CustomDialog } from './CustomDialog.js';
import { HowToPlayDialog } from './HowToPlayDialog.js';
import type { OwnDialogProps } from './look.js';
import { type FixedProps, OptionsDialog } from './OptionsDialog.js';

/** A time stands for the dialog that asks for its name. */
export type OpenDialog = 'custom' | 'options' | 'best-times' | 'how-to-play' | BestTime;

interface DialogsProps extends OwnDialogProps, FixedProps {
  dialog: OpenDialog | null;
  question: Question | null;
  sources: MenuSources;
  bestTimes: BestTimes;
}

export function Dialogs({
  dialog,
  question,
  sources,
  bestTimes,
  fixed,
  ...own
}: DialogsProps): ReactElement | null {
  const { look, text, onClose } = own;
  if (question) {
    return (
      <ModalDialog
        {...look}
        key="question"
        labels={{ ...look.labels, ok: text.giveUp, cancel: text.keepPlaying }}
        title={text.game}
        onClose={() => question.answer(false)}
        onSubmit={() => question.answer(true)}
      >
        <p>{text.giveUpQuestion}</p>
      </ModalDialog>
    );
  }
  switch (dialog) {
    case null:
      return null;
    case 'custom':
      return (
        <CustomDialog
          {...own}
          board={
            sources.state.level === 'custom'
              ? customBoardOf(sources.state)
              : sources.settings.custom
          }
          onPlay={(custom) => {
            onClose();
            sources.startWith?.({ level: 'custom', custom });
          }}
        />
      );
    case 'options':
      return <OptionsDialog {...own} fixed={fixed} handle={sources} />;
    case 'best-times':
      return <BestTimesDialog {...own} bestTimes={bestTimes} onSign={sources.show} />;
    case 'how-to-play':
      return <HowToPlayDialog {...own} />;
    default:
      return (
        <RecordDialog
          {...own}
          time={dialog}
          lastName={sources.settings.playerName}
          onName={(player) => {
            sources.change({ playerName: player });
            bestTimes.add({ ...dialog, player });
          }}
          onClose={() => sources.show('best-times')}
        />
      );
  }
}
