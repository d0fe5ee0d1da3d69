/**
 * A target for styled-components whose rules go into a constructed stylesheet. A strict content security
 * policy refuses a `<style>` element but allows such a sheet, and a browser keeps it when its element moves.
 */
export function styleTargetOf(root: ShadowRoot): HTMLElement {
  const target = document.createElement('div');
  // The library inserts one `<style>` here, and then writes to its `sheet`.
  target.insertBefore = <Style extends Node>(style: Style): Style => {
    const sheet = new CSSStyleSheet();
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return Object.defineProperty(style, 'sheet', { value: sheet });
  };
  return target;
}
