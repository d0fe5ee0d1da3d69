import { type ReactNode, useRef, useState } from 'react';
import { codeOf } from '../server/api.js';
import { useRoomText } from './locales/en.js';

/** A request that was not sent, and the words that say why. */
export class Unready extends Error {}

/** Runs one request at a time, so that a double tap sends one, and words its refusal. */
export function useAction(): {
  run(request: () => Promise<unknown>): Promise<void>;
  alert: ReactNode;
  dismiss(): void;
} {
  const { problems } = useRoomText();
  const [failure, setFailure] = useState<Error>();
  const isBusy = useRef(false);
  return {
    async run(request) {
      if (isBusy.current) return;
      isBusy.current = true;
      setFailure(undefined);
      await request().catch(setFailure);
      isBusy.current = false;
    },
    dismiss: () => setFailure(undefined),
    alert: failure && (
      <p role="alert">
        {failure instanceof Unready
          ? failure.message
          : (problems[codeOf(failure)] ?? failure.message)}
      </p>
    ),
  };
}
