// Input that was meant for the last screen must do nothing on the next.
import { stopAll } from '../ui/cleanup.js';
import { listen } from '../ui/dom.js';

const DOUBLE_TAP_MS = 500;
/** How far apart the two presses of a double tap can be, in CSS pixels. */
const DOUBLE_TAP_SLOP = 30;
const CONTROLS = 'button, a, input, select, summary, [role="gridcell"], [role^="menuitem"]';

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function controlOf(event: Event): Element | undefined {
  return event.composedPath().find((node) => (node as Element).matches?.(CONTROLS)) as
    | Element
    | undefined;
}

/** Whether a control is gone from the place where it was pressed. */
function hasLeft(control: Element, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom, width } = control.getBoundingClientRect();
  return width === 0 || clientX < left || clientX > right || clientY < top || clientY > bottom;
}

/**
 * When a tap inside `area` makes its control go away, ignores the second half of a double tap, which
 * would land on whatever took that place. Returns a function that stops that.
 */
export function guardDoubleTaps(area: Element): () => void {
  let first: { press: PointerEvent; control: Element } | undefined;
  let [isSuspect, isSwallowing] = [false, false];

  function isSecondHalf(event: PointerEvent): boolean {
    if (!first || !event.isTrusted) return false;
    const { press, control } = first;
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    return (
      event.timeStamp - press.timeStamp < DOUBLE_TAP_MS &&
      distance <= DOUBLE_TAP_SLOP &&
      controlOf(event) !== control &&
      hasLeft(control, press)
    );
  }

  const swallowRest = (event: Event): void => {
    if (isSwallowing && event.isTrusted) swallow(event);
  };
  return stopAll(
    listen(
      area.ownerDocument,
      {
        pointerdown(event) {
          isSuspect = isSecondHalf(event);
          isSwallowing = isSuspect && event.pointerType !== 'mouse';
          if (isSwallowing) swallow(event);
          else first = undefined;
        },
        pointerup: swallowRest,
        mousedown(event) {
          // Only this event tells whether the system takes two clicks for a double one.
          if (isSuspect && !isSwallowing && event.detail > 1) {
            isSwallowing = true;
            // A board has already seen the press.
            event.target?.dispatchEvent(
              new PointerEvent('pointercancel', { bubbles: true, composed: true }),
            );
          }
          swallowRest(event);
        },
        click(event) {
          // A click from a key or a screen reader has no press before it.
          if (event.detail > 0) swallowRest(event);
        },
      },
      true,
    ),
    listen(
      area,
      {
        pointerdown(press) {
          const control = controlOf(press);
          first = control && { press, control };
        },
      },
      true,
    ),
  );
}
