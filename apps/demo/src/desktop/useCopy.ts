import { useState } from 'react';
import { useText } from '../text/useText.js';

/** Copies a field's text. Where the browser forbids that, it is left selected. */
export function useCopy(): {
  outcome: string;
  copy(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<void>;
} {
  const { share: text } = useText();
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();
  return {
    outcome: outcome ? text[outcome] : '',
    async copy(field) {
      field?.select();
      try {
        await navigator.clipboard.writeText(field?.value ?? '');
        setOutcome('copied');
      } catch {
        setOutcome('copyByHand');
      }
    },
  };
}
