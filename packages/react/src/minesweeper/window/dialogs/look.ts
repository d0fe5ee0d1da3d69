import type { DialogProps } from '../chrome/types.js';
import type { AllLabels } from '../labels.js';

/** What each of the window's own dialogs is given. */
export interface OwnDialogProps {
  look: Pick<DialogProps, 'theme' | 'locale' | 'labels'>;
  text: AllLabels;
  onClose(): void;
}
