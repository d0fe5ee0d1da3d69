import * as Radix from '@radix-ui/react-dialog';
import { type FormEvent, type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { RESET } from '../../../ui/css.js';
import { useBrowserLayoutEffect } from '../../../ui/hooks.js';
import { resolveLabels } from '../labels.js';
import { focusBoard, focusedIn } from './focus.js';
import { color, PushButton } from './styles.js';
import { TopLayer } from './TopLayer.js';
import type { DialogProps } from './types.js';
import { WindowFrame } from './WindowFrame.js';

const Backdrop = styled.div.withConfig({ componentId: 'minado-dialog' })`
  ${RESET}
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  padding: 8px;
  --minado-unit: 1.5px;
  && > div { min-width: min(100%, 280px); max-width: min(100%, 480px); overflow-wrap: break-word; pointer-events: auto; }
  &&[data-in-window] { pointer-events: none; }
  /* Over its window, as far as the screen allows. */
  & > div {
    translate: clamp(50% - 50vw + 8px, var(--mn-dx, 0px), 50vw - 50% - 8px) clamp(50% - 50vh + 8px, var(--mn-dy, 0px), 50vh - 50% - 8px);
  }
`;

/** The buttons stay in view, and the fields scroll if the screen is short. */
const Form = styled.form.withConfig({ componentId: 'minado-dialog-form' })`
  ${RESET}
  display: flex;
  flex-direction: column;
  & > div { ${RESET} }
  & > div:first-child {
    display: grid;
    grid-template-columns: minmax(0, auto);
    gap: 10px;
    padding: 14px 12px 6px;
    overflow-y: auto;
  }
  & > div:last-child {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: flex-end;
    padding: 10px 12px;
  }
  :where(&) :where(p, label, table, th, td) { ${RESET} color: inherit; font: inherit; }
  :where(&) :where(label) { display: flex; gap: 10px; align-items: center; min-height: 28px; }
  :where(&) :where(table) { border-collapse: collapse; }
  :where(&) :where(th, td) { padding: 4px 10px 4px 0; text-align: left; vertical-align: top; }
  :where(&) :where(th) { font-weight: 700; }
  & [role='alert'] { color: ${color('error')}; }
  :where(&) :where(select, input:not([type='checkbox'])) {
    ${RESET}
    width: 190px;
    height: 32px;
    margin-left: auto;
    padding: 0 4px;
    border: 2px solid;
    border-color: ${color('window-edge')} ${color('window-light')} ${color('window-light')} ${color('window-edge')};
    border-radius: calc(${color('radius')} / 2);
    background: ${color('field')};
    color: inherit;
    /* iOS zooms in on a field with smaller type. */
    font: 16px ${color('font')};
  }
`;

function centreOnWindow(backdrop: HTMLElement | null): void {
  const box = backdrop?.closest('[data-minado="window"]')?.getBoundingClientRect();
  if (!backdrop || !box) return;
  backdrop.style.setProperty('--mn-dx', `${Math.round(box.x + (box.width - innerWidth) / 2)}px`);
  backdrop.style.setProperty('--mn-dy', `${Math.round(box.y + (box.height - innerHeight) / 2)}px`);
}

/** Makes all of a window inert but the dialog inside it, until the returned function is called. */
function blockWindow(owner: Element, dialog: Element): () => void {
  const blocked: Element[] = [];
  for (let inner = dialog; inner !== owner && inner.parentElement; inner = inner.parentElement) {
    for (const other of inner.parentElement.children)
      if (other !== inner && !other.hasAttribute('inert')) blocked.push(other);
  }
  for (const element of blocked) element.setAttribute('inert', '');
  return () => {
    for (const element of blocked) element.removeAttribute('inert');
  };
}

/** A dialog inside a window blocks that window. Any other blocks the page. */
export function ModalDialog(props: DialogProps): ReactElement {
  const [backdrop, setBackdrop] = useState<HTMLElement | null>(null);
  const owner = backdrop?.closest('[data-minado="window"]:not([data-owns-page])');
  useBrowserLayoutEffect(() => centreOnWindow(backdrop), [backdrop]);
  return (
    <TopLayer>
      <Backdrop ref={setBackdrop} data-in-window={owner ? '' : undefined}>
        {backdrop && <Box {...props} owner={owner} />}
      </Backdrop>
    </TopLayer>
  );
}

function Box({
  owner,
  ...props
}: DialogProps & { owner: Element | null | undefined }): ReactElement {
  const unblock = useRef<() => void>(undefined);
  useBrowserLayoutEffect(() => () => unblock.current?.(), []);
  const { title, children, onClose, onSubmit, actions, ...look } = props;
  const text = resolveLabels(look);
  const form = useRef<HTMLFormElement>(null);
  const opener = useRef<{ element: HTMLElement | null; game: Element | null }>(undefined);

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    // A form of the host's may lie around the window.
    event.stopPropagation();
    (onSubmit ?? onClose)();
  };
  // With no field to fill, a stray Enter must not agree to anything.
  const takeFocus = (event: Event): void => {
    event.preventDefault();
    const element = focusedIn(form.current);
    // When one dialog follows another, nothing has the focus.
    const [game = null] = [element, form.current].flatMap(
      (each) => each?.closest('[data-minado="window"]') ?? [],
    );
    opener.current ??= { element, game };
    const first = ['input, select', '[data-cancel]', '[type="submit"]']
      .map((selector) => form.current?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    first?.focus();
    // Only now, since an element that turns inert loses the focus before it can be remembered.
    unblock.current?.();
    if (owner && form.current)
      unblock.current = blockWindow(owner, form.current.closest('.minado-layer') ?? owner);
    if (first instanceof HTMLInputElement) first.select();
  };
  // Radix hears Escape anywhere on the page, and tells only the latest of several windows' dialogs.
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (owner && key === 'Escape') onClose();
  };
  const returnFocus = (event: Event): void => {
    event.preventDefault();
    const { element, game } = opener.current ?? {};
    if (document.activeElement !== document.body) return;
    if (element?.isConnected && element !== document.body) element.focus({ preventScroll: true });
    else focusBoard(game ?? null);
  };

  return (
    <Radix.Root open modal={!owner} onOpenChange={onClose}>
      <Radix.Content
        asChild
        aria-describedby={undefined}
        onInteractOutside={(event) => event.preventDefault()}
        onEscapeKeyDown={(event) => {
          // Or a modal `<dialog>` of the host's would close as well.
          event.preventDefault();
          if (!owner) onClose();
        }}
        onOpenAutoFocus={takeFocus}
        onCloseAutoFocus={returnFocus}
      >
        <WindowFrame {...look} {...{ title, onClose, onKeyDown }} aria-label={title}>
          <Form ref={form} onSubmit={submit} noValidate>
            <div>{children}</div>
            <div>
              <PushButton type="submit">{text.ok}</PushButton>
              {onSubmit && (
                <PushButton type="button" data-cancel onClick={onClose}>
                  {text.cancel}
                </PushButton>
              )}
              {actions}
            </div>
          </Form>
        </WindowFrame>
      </Radix.Content>
    </Radix.Root>
  );
}
