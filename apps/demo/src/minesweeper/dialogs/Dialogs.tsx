import type { ReactElement } from 'react';
import { showDialog, useDialog } from '../../stores/dialog.js';
import { BestTimesDialog, NewRecordDialog } from './BestTimesDialog.js';
import { CustomDialog } from './CustomDialog.js';
import { AboutDialog, HelpDialog } from './HelpDialog.js';
import { OptionsDialog } from './OptionsDialog.js';

const DIALOGS = {
  custom: CustomDialog,
  'best-times': BestTimesDialog,
  options: OptionsDialog,
  help: HelpDialog,
  about: AboutDialog,
};

export function Dialogs(): ReactElement | null {
  const { dialog } = useDialog();
  if (!dialog) return null;
  if (dialog.name === 'new-record') {
    return (
      <NewRecordDialog time={dialog.time} onClose={() => showDialog({ name: 'best-times' })} />
    );
  }
  const OpenDialog = DIALOGS[dialog.name];
  return <OpenDialog onClose={() => showDialog(null)} />;
}
