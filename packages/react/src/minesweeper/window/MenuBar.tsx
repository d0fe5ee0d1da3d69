import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { RESET } from '../../ui/css.js';
import { listen } from '../../ui/dom.js';
import { useBrowserLayoutEffect } from '../../ui/hooks.js';
import { isLoaded, useLoaded } from '../../ui/useLoaded.js';
import { color, ON_TOUCH, unit } from './chrome/styles.js';
import type { MenusProps } from './chrome/types.js';
import { loadRadix } from './Dialog.js';

/** While a menu is open, the game ignores the pointer: the click that dismisses a menu is not a move. */
const Row = styled.div.withConfig({ componentId: 'minado-menu-bar' })`
  ${RESET}
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  height: ${unit(20)};
  font-size: min(${unit(11)}, 19px);
  contain: inline-size;
  & > [role='menubar'] { ${RESET} display: flex; flex: none; align-self: stretch; }
  & > [role='menubar'] > button {
    ${RESET}
    padding: 0 ${unit(6)};
    border: ${unit(1)} solid transparent;
    color: inherit;
    font: inherit;
    &:hover { border-color: ${color('window-light')} ${color('window-shadow')} ${color('window-shadow')} ${color('window-light')}; }
    &[data-state='open'] { border-color: ${color('window-shadow')} ${color('window-light')} ${color('window-light')} ${color('window-shadow')}; }
  }
  & > span { padding-right: ${unit(3)}; overflow: hidden; font-size: 0.8em; text-overflow: ellipsis; white-space: nowrap; }
  &:has([data-state='open']) + * { pointer-events: none; }
  ${ON_TOUCH} { height: 32px; font-size: 16px; }
`;

/** Plain buttons stand in for the menus until the player first points at the window or presses a key in it. */
export function MenuBar({
  badge,
  ...props
}: Pick<MenusProps, 'menus' | 'focusGame'> & { badge: ReactNode }): ReactElement {
  const row = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState('');
  const [isWanted, setWanted] = useState(isLoaded(loadRadix));
  const radix = useLoaded(loadRadix, isWanted);
  const focused = useRef(-1);

  useEffect(() => {
    const want = (): void => setWanted(true);
    const frame = row.current?.parentElement;
    return frame ? listen(frame, { pointerover: want, keydown: want }) : undefined;
  }, []);
  useBrowserLayoutEffect(() => {
    const trigger = row.current?.querySelectorAll('button')[focused.current];
    if (!radix || !trigger) return;
    focused.current = -1;
    if (open === '') trigger.focus();
  }, [radix, open]);

  const standIn = (label: string, index: number): ReactElement => {
    const show = (): void => {
      setWanted(true);
      setOpen(String(index));
    };
    const onFocus = (): void => {
      focused.current = index;
      setWanted(true);
    };
    const onBlur = (): void => {
      focused.current = -1;
    };
    return (
      <button
        key={index}
        type="button"
        role="menuitem"
        aria-haspopup="menu"
        onPointerDown={show}
        onClick={show}
        {...{ onFocus, onBlur }}
      >
        {label}
      </button>
    );
  };

  return (
    <Row ref={row}>
      {radix ? (
        <radix.Menus {...props} {...{ open, setOpen }} />
      ) : (
        <div role="menubar">{props.menus.map(({ label }, index) => standIn(label, index))}</div>
      )}
      {badge && <span>{badge}</span>}
    </Row>
  );
}
