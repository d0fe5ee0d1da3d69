import { checkFunction } from './checks.js';

export interface Emitter<Event> {
  subscribe(listener: (event: Event) => void): () => void;
  emit(event: Event): void;
}

/**
 * Every listener hears every event, in order, even if another listener throws or causes an event
 * of its own. The first error is rethrown once all have heard.
 */
export function createEmitter<Event>(): Emitter<Event> {
  const subscriptions = new Set<{ listener: (event: Event) => void }>();
  const queue: Event[] = [];

  return {
    subscribe(listener) {
      const subscription = { listener: checkFunction('listener', listener) };
      subscriptions.add(subscription);
      return () => {
        subscriptions.delete(subscription);
      };
    },

    emit(event) {
      const alreadyEmitting = queue.push(event) > 1;
      if (alreadyEmitting) return;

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
    },
  };
}
