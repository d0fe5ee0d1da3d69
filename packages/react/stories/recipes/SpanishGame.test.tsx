import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { SpanishGame } from './SpanishGame.js';

test('the Spanish recipe reaches the hints', async () => {
  const { container } = render(<SpanishGame />);
  await userEvent.click(await screen.findByText('Sugerencia'));
  await act(() => vi.dynamicImportSettled());
  expect([container.firstChild.lang, screen.getByRole('alert').textContent]).toEqual([
    'es-MX',
    'Abre cualquier casilla para empezar.',
  ]);
});
