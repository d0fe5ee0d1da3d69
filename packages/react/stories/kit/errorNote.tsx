import type { Decorator } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { styled } from 'styled-components';

const Note = styled.div`
  max-width: 560px;
  padding: 12px 16px;
  border-left: 4px solid #c24;
  border-radius: 4px;
  background: #fdf0f2;
  color: #224;
  font: 14px / 1.5 system-ui, sans-serif;
  overflow-wrap: anywhere;
  p { margin: 4px 0; }
`;

function ErrorNote({ error }: FallbackProps): ReactElement {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return (
    <Note role="alert" data-story-error={name}>
      <p>
        <strong>{message}</strong>
      </p>
      <p>Your app would get this {name}. Correct the control, and the story comes back.</p>
    </Note>
  );
}

/** A control passes through bad values on the way to a good one, such as the 0 of "Set number". */
export const withErrorNote: Decorator = (Story, { args, globals }) => (
  <ErrorBoundary FallbackComponent={ErrorNote} resetKeys={[args, globals]}>
    <Story />
  </ErrorBoundary>
);
