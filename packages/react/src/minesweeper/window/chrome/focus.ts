/** The element that has the focus, in the document or the shadow root that `near` is in. */
export function focusedIn(near: Element | null): HTMLElement | null {
  const root = near?.getRootNode() as Partial<DocumentOrShadowRoot> | undefined;
  return (root?.activeElement as HTMLElement | null | undefined) ?? null;
}

export function focusBoard(root: Element | null): void {
  root
    ?.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')
    ?.focus({ preventScroll: true });
}
