import type { ReactElement } from 'react';
import { Dialog } from '../../desktop/Dialog.js';
import { Problem } from '../../desktop/Problem.js';
import { PublishDialog, UnrankDialog } from '../../ranking/dialogs.js';
import { showDialog, useDialog } from '../../stores/dialog.js';
import { BestTimesDialog, NewRecordDialog } from './BestTimesDialog.js';
import { CustomDialog } from './CustomDialog.js';
import { OptionsDialog } from './OptionsDialog.js';
import { ShareDialog } from './ShareDialog.js';

const PLAIN_DIALOGS = {
  custom: CustomDialog,
  'best-times': BestTimesDialog,
  options: OptionsDialog,
};

const close = (): void => showDialog(null);

export function Dialogs(): ReactElement | null {
  const { dialog } = useDialog();
  if (!dialog) return null;
  switch (dialog.name) {
    case 'new-record':
      return (
        <NewRecordDialog
          time={dialog.time}
          ticketId={dialog.ticketId}
          onClose={() => showDialog({ name: 'best-times' })}
        />
      );
    case 'publish':
      return <PublishDialog ticketId={dialog.ticketId} onClose={close} />;
    case 'unrank':
      return <UnrankDialog proceed={dialog.proceed} onClose={close} />;
    case 'share':
      return <ShareDialog replay={dialog.replay} isOwn={dialog.isOwn} onClose={close} />;
    case 'bad-file':
      return (
        <Dialog title={dialog.fileName} onClose={close}>
          <Problem error={dialog.error} />
        </Dialog>
      );
    default: {
      const PlainDialog = PLAIN_DIALOGS[dialog.name];
      return <PlainDialog onClose={close} />;
    }
  }
}
