import { useState } from 'react';
import { useCommonText } from '../common/locales/en.js';

/**
 * Copies the text that a field shows. Where the browser forbids that, it is left selected. The
 * outcome is shown only until the text changes.
 */
export function useCopy(shown: string): {
  outcome: string;
  copy(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<void>;
} {
  const { copy: text } = useCommonText();
  const [last, setLast] = useState<{ shown: string; outcome: 'copied' | 'byHand' }>();
  return {
    outcome: last?.shown === shown ? text[last.outcome] : '',
    async copy(field) {
      field?.select();
      try {
        await navigator.clipboard.writeText(shown);
        setLast({ shown, outcome: 'copied' });
      } catch {
        setLast({ shown, outcome: 'byHand' });
      }
    },
  };
}
