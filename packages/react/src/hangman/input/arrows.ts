/** The key that an arrow, Home or End leads to: itself at an edge, and null for any other press. */
export function keyToward(from: HTMLElement, pressed: string): HTMLElement | null {
  const keys = Array.from(from.parentElement?.children ?? []) as HTMLElement[];
  const at = keys.indexOf(from);
  // Rows wrap with the frame's width, so their length has to be measured.
  const columns = (): number => keys.filter((key) => key.offsetTop === keys[0]?.offsetTop).length;
  const right = from.parentElement?.dir === 'rtl' ? -1 : 1;
  switch (pressed) {
    case 'ArrowLeft':
      return keys[at - right] ?? from;
    case 'ArrowRight':
      return keys[at + right] ?? from;
    case 'ArrowUp':
      return keys[at - columns()] ?? from;
    case 'ArrowDown':
      return keys[at + columns()] ?? keys.at(-1) ?? from;
    case 'Home':
      return keys[0] ?? from;
    case 'End':
      return keys.at(-1) ?? from;
    default:
      return null;
  }
}
