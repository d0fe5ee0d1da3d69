import { fireEvent, screen } from '@testing-library/react';

const all = (selector, read, scope = document) => [...scope.querySelectorAll(selector)].map(read);

export const field = () => screen.getByRole('textbox');
export const button = (name) => screen.getByRole('button', { name });
export const status = () => document.querySelector('[data-minado]').dataset.status;
export const turns = (scope) =>
  all('[data-guess]', ({ dataset }) => `${dataset.guess} ${dataset.feedback}`, scope);
export const secret = () => document.querySelector('[data-secret]').textContent;
export const said = () => all('[role="status"]', (element) => element.textContent).join('');

export function play(guess) {
  fireEvent.input(field(), { target: { value: guess } });
  fireEvent.keyDown(field(), { key: 'Enter' });
}
