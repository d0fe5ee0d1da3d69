import * as Radix from '@radix-ui/react-dialog';
import type { FormEvent, ReactElement, ReactNode } from 'react';
import { useText } from '../text/useText.js';
import { TitleButton } from './TitleButton.js';

interface DialogProps {
  title: string;
  children: ReactNode;
  onClose(): void;
  /** What OK and Enter do. Default: close. */
  onSubmit?(): void;
  /** Buttons beside OK. */
  actions?: ReactNode;
  /** Adds a Cancel button, which has the focus first if there is no field to take it. */
  canCancel?: boolean;
}

/** The menu item that opened a dialog is gone when it closes, so play goes on from the game. */
function returnFocus(event: Event): void {
  if (document.querySelector('[role="dialog"]')) return;
  event.preventDefault();
  const targets = ['[role="gridcell"][tabindex="0"]', '[data-minado][tabindex]', '.page-content'];
  targets
    .map((target) => document.querySelector<HTMLElement>(target))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}

export function Dialog({
  title,
  children,
  onClose,
  onSubmit = onClose,
  actions,
  canCancel,
}: DialogProps): ReactElement {
  const text = useText();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSubmit();
  };

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-layer">
          <Radix.Content
            className="window dialog"
            aria-describedby="dialog-content"
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={returnFocus}
          >
            {/* The form comes first, so that the focus starts in it. CSS puts the title on top. */}
            <form onSubmit={submit} noValidate>
              <div id="dialog-content">{children}</div>
              <div className="actions">
                {canCancel && (
                  <button type="button" className="button cancel" onClick={onClose}>
                    {text.cancel}
                  </button>
                )}
                <button type="submit" className="button">
                  {text.ok}
                </button>
                {actions}
              </div>
            </form>
            <div className="title-bar">
              <Radix.Title>{title}</Radix.Title>
              <TitleButton glyph="close" label={text.close} onClick={onClose} />
            </div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
