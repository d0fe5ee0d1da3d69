import * as Radix from '@radix-ui/react-menubar';
import { Fragment, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { RESET } from '../../../ui/css.js';
import { color, ON_TOUCH, SURFACE, unit } from './styles.js';
import { TopLayer } from './TopLayer.js';
import type { MenuItem, MenusProps } from './types.js';

/** A shade at either end that only shows while there is more to scroll to. */
const SCROLL_CUES = ['top', 'bottom']
  .flatMap((side) => [
    `linear-gradient(${color('window')} 0 0) ${side} / 100% 28px no-repeat local`,
    `radial-gradient(farthest-side at ${side}, ${color('window-ink')}, transparent) ${side} / 100% 12px no-repeat scroll`,
  ])
  .join(', ');

const List = styled.div.withConfig({ componentId: 'minado-menu' })`
  ${RESET}
  ${SURFACE}
  max-width: 100vw;
  max-height: var(--radix-menubar-content-available-height);
  overflow-y: auto;
  outline: none;
  background: ${SCROLL_CUES}, ${color('window')};
  user-select: none;
  -webkit-user-select: none;
  & > div { ${RESET} }
  & > [role^='menuitem'] {
    position: relative;
    display: flex;
    gap: 2em;
    align-items: center;
    justify-content: space-between;
    min-height: 1.55em;
    padding: 0 1.6em;
    outline: none;
    ${ON_TOUCH} { min-height: 34px; & > span + span { display: none; } }
  }
  & > [data-highlighted] { background: ${color('accent')}; color: ${color('on-accent')}; }
  & > [data-disabled] { opacity: 0.5; }
  & > [aria-checked='true']::before {
    content: '';
    position: absolute;
    left: 0.55em;
    box-sizing: content-box;
    width: 0.25em;
    height: 0.5em;
    margin-top: -0.15em;
    border: solid;
    border-width: 0 0.18em 0.18em 0;
    rotate: 45deg;
  }
  & > [role='separator'] {
    margin: ${unit(3)} ${unit(1)};
    border-top: ${unit(1)} solid ${color('window-shadow')};
    border-bottom: ${unit(1)} solid ${color('window-light')};
  }
`;

function Item({ item, onSelect }: { item: MenuItem; onSelect(): void }): ReactElement {
  const { label, checked, radio, disabled, shortcut } = item;
  const tickRole = radio ? 'menuitemradio' : 'menuitemcheckbox';
  return (
    <Radix.Item
      role={checked === undefined ? 'menuitem' : tickRole}
      aria-checked={checked}
      aria-keyshortcuts={shortcut?.replace('Ctrl', 'Control')}
      {...{ disabled, onSelect }}
    >
      <span>{label}</span>
      {shortcut && <span aria-hidden>{shortcut}</span>}
    </Radix.Item>
  );
}

export function Menus({ menus, open, setOpen, focusGame }: MenusProps): ReactElement {
  const select = (item: MenuItem): void => {
    focusGame();
    item.onSelect();
  };
  // Another level may have taken away the cell that had the focus.
  const onClosed = (event: Event): void => {
    event.preventDefault();
    if (document.activeElement === document.body) focusGame();
  };
  const onEscape = (event: KeyboardEvent): void => {
    // Or a modal `<dialog>` of the host's would close as well.
    event.preventDefault();
    setOpen('');
    focusGame();
  };

  return (
    <Radix.Root value={open} onValueChange={setOpen} loop>
      {menus.map(({ label, items }, index) => (
        <Radix.Menu key={index} value={String(index)}>
          <Radix.Trigger>{label}</Radix.Trigger>
          {open === String(index) && (
            <TopLayer>
              <Radix.Content asChild loop onCloseAutoFocus={onClosed} onEscapeKeyDown={onEscape}>
                <List>
                  {items.map((item, place) => (
                    <Fragment key={item.id}>
                      {item.startsGroup && place > 0 && <Radix.Separator />}
                      <Item item={item} onSelect={() => select(item)} />
                    </Fragment>
                  ))}
                </List>
              </Radix.Content>
            </TopLayer>
          )}
        </Radix.Menu>
      ))}
    </Radix.Root>
  );
}
