import type { AnyEvent, AnyView } from './view.js';

type Listener = (event: AnyEvent) => void;

/** Subscriptions that go on when one view takes another's place. */
export class Relay<View extends AnyView> {
  current: View;
  readonly #subscriptions = new Set<{ listener: Listener; stop(): void }>();

  constructor(first: View) {
    this.current = first;
  }

  get listeners(): Listener[] {
    return Array.from(this.#subscriptions, ({ listener }) => listener);
  }

  readonly subscribe = (listener: Listener): (() => void) => {
    const subscription = { listener, stop: this.current.subscribe(listener) };
    this.#subscriptions.add(subscription);
    return () => {
      subscription.stop();
      this.#subscriptions.delete(subscription);
    };
  };

  /** Moves every subscription to `current`. */
  readonly follow = (): void => {
    for (const subscription of this.#subscriptions) {
      subscription.stop();
      subscription.stop = this.current.subscribe(subscription.listener);
    }
  };
}
