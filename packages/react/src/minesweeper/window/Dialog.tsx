import type { ReactElement } from 'react';
import { useLoaded } from '../../ui/useLoaded.js';
import type { DialogProps } from './chrome/types.js';

export const loadRadix = (): Promise<typeof import('./radix.js')> => import('./radix.js');

/** A modal dialog in the window's style, such as for a menu item of your own. Render it to open it. */
export function Dialog(props: DialogProps): ReactElement | null {
  const radix = useLoaded(loadRadix, true);
  return radix ? <radix.ModalDialog {...props} /> : null;
}
