import { checkFunction } from '../common/checks.js';

/**
 * Every listener hears every event, in order, even if another listener throws or causes an event of
 * its own. The first error is rethrown once all have heard.
 */
export class Listeners<Event> {
  readonly #subscriptions = new Set<{ listener: (event: Event) => void }>();
  readonly #queue: Event[] = [];

  get isEmpty(): boolean {
    return this.#subscriptions.size === 0;
  }

  add(listener: (event: Event) => void): () => void {
    const subscription = { listener: checkFunction('listener', listener) };
    this.#subscriptions.add(subscription);
    return () => {
      this.#subscriptions.delete(subscription);
    };
  }

  tell(event: Event): void {
    const queue = this.#queue;
    const subscriptions = this.#subscriptions;
    const isAlreadyTelling = queue.push(event) > 1;
    if (isAlreadyTelling) return;

    const errors: unknown[] = [];
    for (const queued of queue) {
      for (const subscription of [...subscriptions]) {
        try {
          if (subscriptions.has(subscription)) subscription.listener(queued);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    queue.length = 0;
    if (errors.length > 0) throw errors[0];
  }
}
