import { MinadoError } from '@minado/core';
import type { ReactElement } from 'react';
import { Dialog, showDialog } from '../shell/Dialog.js';
import { useLocale } from '../shell/text.js';
import { useProblemText } from './locales/en.js';

export function showProblem(title: string, error: unknown): void {
  showDialog(
    <Dialog title={title}>
      <Problem error={error} />
    </Dialog>,
  );
}

/** Why a file or a link would not open, in the player's language, with the parser's own words. */
export function Problem({ error, summary }: { error: unknown; summary?: string }): ReactElement {
  const problems = useProblemText();
  const locale = useLocale();
  const isKnown = error instanceof MinadoError;
  const isVariant = isKnown && error.code === 'unknown-file' && error.cause !== undefined;
  const code = isKnown && !isVariant ? error.code : '';
  const known: Readonly<Record<string, string>> = problems.byCode;
  return (
    <>
      <p role="alert">
        {summary ?? known[code] ?? (isVariant ? problems.variant : problems.other)}
      </p>
      {error instanceof Error && code !== 'unknown-file' && (
        <details className="detail" open={isVariant || (locale === 'en' && !summary)}>
          <summary>{problems.detail}</summary>
          <span lang="en">{error.message}</span>
        </details>
      )}
    </>
  );
}
