import type { ReactElement } from 'react';
import { showDialog, useMinesweeperStore } from '../../stores/minesweeper.js';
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
  const dialog = useMinesweeperStore((store) => store.dialog);
  if (!dialog) return null;
  if (dialog.name === 'new-record') {
    const { category, milliseconds } = dialog;
    return (
      <NewRecordDialog
        {...{ category, milliseconds }}
        onClose={() => showDialog({ name: 'best-times' })}
      />
    );
  }
  const OpenDialog = DIALOGS[dialog.name];
  return <OpenDialog onClose={() => showDialog(null)} />;
}
