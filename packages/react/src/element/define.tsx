import r2wc from '@r2wc/core';
import { type ComponentChild, render } from 'preact';
import { Component, type ComponentType, type ReactElement, type ReactNode, Suspense } from 'react';
import { StyleSheetManager } from 'styled-components';
import { type Attributes, attributeOf, propsOf } from './attributes.js';
import type { KeptProps } from './kept.js';
import { styleTargetOf } from './styleTarget.js';

type Given = Record<string, unknown>;

const targets = new WeakMap<ShadowRoot, HTMLElement>();

/** A page of plain HTML has no error screen, so a bad attribute is shown where the game would be. */
class Mistake extends Component<{ given: Given; children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  override componentDidCatch(error: Error): void {
    console.error(error);
    this.setState({ error });
  }

  override componentDidUpdate({ given }: { given: Given }): void {
    if (this.state.error && given !== this.props.given) this.setState({ error: undefined });
  }

  override render(): ReactNode {
    return this.state.error ? (
      <span role="alert">{this.state.error.message}</span>
    ) : (
      this.props.children
    );
  }
}

export function define(name: string, Game: ComponentType<KeptProps>, attributes: Attributes): void {
  // A page may load this script twice.
  if (customElements.get(name)) return;
  const props = Object.keys(attributes);

  function Playing({ given, host }: { given: Given; host: Element }): ReactElement {
    const send = (type: string, detail: object): void => {
      host.dispatchEvent(
        new CustomEvent(`minado-${type}`, { detail, bubbles: true, composed: true }),
      );
    };
    const callbacks = {
      onStart: (state: object, game: object) => send('start', { state, game }),
      onMove: (move: object, state: object, game: object, cells: object) =>
        send('move', { move, state, game, cells }),
      onEnd: (result: object, game: object) => send('end', { result, game }),
      ...(given.server ? { onResult: (result: unknown) => send('result', { result }) } : {}),
    };
    return <Game {...propsOf(given, attributes)} {...callbacks} isShown={host.isConnected} />;
  }

  /** A moment later, so that attributes count together and a moved element is not drawn anew. */
  function draw(given: Given): Given {
    const root = given.container as ShadowRoot;
    queueMicrotask(() => {
      const target = targets.get(root) ?? styleTargetOf(root);
      targets.set(root, target);
      const tree = (
        <StyleSheetManager target={target} disableCSSOMInjection={false}>
          <Mistake given={{ ...given }}>
            <Suspense>
              <Playing given={given} host={root.host} />
            </Suspense>
          </Mistake>
        </StyleSheetManager>
      );
      render(tree as ComponentChild, root);
    });
    return given;
  }

  const layout = new CSSStyleSheet();
  layout.replaceSync(':host(:not([hidden])) { display: block; }');
  // The props have no types here, since the library's own would ignore an empty or removed attribute.
  const Base = r2wc<Given, Given>(
    Game as unknown as ComponentType<Given>,
    { shadow: 'open', props: Object.fromEntries(props.map((prop) => [prop, undefined])) },
    { mount: (_root, _game, given) => draw(given), update: draw, unmount: draw },
  );

  customElements.define(
    name,
    class extends Base {
      constructor() {
        super();
        (this.shadowRoot as ShadowRoot).adoptedStyleSheets = [layout];
        // A script that ran before this one has set plain properties, which would hide ours.
        for (const prop of props.filter((each) => Object.hasOwn(this, each))) {
          const value: unknown = Reflect.get(this, prop);
          Reflect.deleteProperty(this, prop);
          Reflect.set(this, prop, value);
        }
      }

      attributeChangedCallback(attribute: string, _before: unknown, value: string | null): void {
        for (const prop of props)
          if (attributeOf(prop) === attribute) Reflect.set(this, prop, value);
      }
    },
  );
}
