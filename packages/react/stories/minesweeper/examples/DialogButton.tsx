import { Dialog, type DialogProps } from '@minado/react/window';
import { useState } from 'react';

export function DialogButton(props: Omit<DialogProps, 'onClose'>) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Open the dialog
      </button>
      {isOpen && <Dialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
