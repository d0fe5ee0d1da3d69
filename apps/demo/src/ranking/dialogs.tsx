import type { ReactElement } from 'react';
import { Dialog } from '../desktop/Dialog.js';
import { useNameInput } from '../desktop/NameForm.js';
import { publishResult } from '../stores/tickets.js';
import { useText } from '../text/useText.js';

export function PublishDialog({
  ticketId,
  onClose,
}: {
  ticketId: string;
  onClose(): void;
}): ReactElement {
  const { ranked: text } = useText();
  const { field, take } = useNameInput();
  const publish = (): void => {
    const name = take();
    if (!name) return;
    publishResult(ticketId, name);
    onClose();
  };
  return (
    <Dialog title={text.publishTitle} onClose={onClose} onSubmit={publish} canCancel>
      <p>{text.namePublishes}</p>
      {field}
    </Dialog>
  );
}

export function UnrankDialog({
  proceed,
  onClose,
}: {
  proceed(): void;
  onClose(): void;
}): ReactElement {
  const { ranked: text } = useText();
  const accept = (): void => {
    onClose();
    proceed();
  };
  return (
    <Dialog title={text.label} onClose={onClose} onSubmit={accept} canCancel>
      <p>{text.warning}</p>
    </Dialog>
  );
}
