type Events = DocumentEventMap & Pick<WindowEventMap, 'pagehide' | 'online' | 'storage'>;
type Handlers = { [Type in keyof Events]?: (event: Events[Type]) => void };

/** Adds listeners, and returns a function that removes them all. */
export function listen(target: EventTarget, handlers: Handlers, capture = false): () => void {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, capture);
  return () => {
    for (const [type, handler] of entries) target.removeEventListener(type, handler, capture);
  };
}

/** Calls back when any of the elements changes size, and returns a function that stops that. */
export function onResize(elements: readonly Element[], callback: () => void): () => void {
  // In an iframe, only that frame's observer keeps in step with its layout. Test DOMs have none.
  const Observer = elements[0]?.ownerDocument.defaultView?.ResizeObserver;
  const observer = Observer && new Observer(callback);
  for (const element of elements) observer?.observe(element);
  return () => observer?.disconnect();
}
