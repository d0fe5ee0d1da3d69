import { createMastermind } from '@minado/core/mastermind';
import {
  act,
  fireEvent,
  render,
  renderHook,
  screen,
  waitFor,
  within,
} from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { DIGIT_PAINTS } from './art/palette.js';
import { GuessBoard, Keypad, Legend, Mastermind, Peg, useMastermind } from './index.js';
import { button, field, play, said, secret, status, turns } from './testing/dom.js';

test('a win is shown, said and reported once, and a new game follows', () => {
  const [onStart, onMove, onEnd] = [vi.fn(), vi.fn(), vi.fn()];
  render(<Mastermind code="6127" {...{ onStart, onMove, onEnd }} />, { wrapper: StrictMode });
  play('1537');
  expect([turns(), secret()]).toEqual([['1537 ?XX7'], '???7']);
  expect(document.querySelector('[data-placed]')).toHaveTextContent('7');
  expect(said()).toBe('1 elsewhere, 5 wrong, 3 wrong, 7 right. 7 attempts left.');
  play('6127');
  expect([status(), secret(), said()]).toEqual(['won', '6127', 'Cracked in 2 guesses!']);
  expect([onStart, onMove, onEnd].map(({ mock }) => mock.calls.length)).toEqual([1, 2, 1]);
  expect(onEnd.mock.calls[0][0]).toMatchObject({ status: 'won', code: '6127', assisted: false });
  fireEvent.click(button('New game'));
  expect([status(), turns(), secret(), field().value]).toEqual(['ready', [], '????', '']);
});

test('a loss under pegs shows no place until it shows the code, in Portuguese', () => {
  render(<Mastermind code="6127" rule="pegs" attempts={2} locale="pt-BR" />);
  play('6172');
  expect([turns(), secret()]).toEqual([['6172 2,2'], '????']);
  expect(screen.getByRole('listitem')).toHaveTextContent('2 no lugar certo, 2 em outro lugar');
  expect(screen.getByRole('note')).toHaveTextContent('A ordem dos pinos');
  play('1111');
  expect([status(), secret()]).toEqual(['lost', '6127']);
  expect(said()).toContain('A senha era 6 1 2 7');
});

test('before the end, the markup is the same whatever the code', () => {
  const [first, second] = ['4567', '7654'].map((code) => {
    const game = createMastermind({ code });
    game.guess('1123');
    return renderToString(<Mastermind game={game} />);
  });
  expect(first).toContain('data-feedback="XXXX"');
  expect(first).toBe(second);
});

test('server markup repeats, and hydrates without a mismatch', () => {
  const complain = vi.spyOn(console, 'error');
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<Mastermind />);
  expect(renderToString(<Mastermind />)).toBe(renderToString(<Mastermind />));
  render(<Mastermind />, { container, hydrate: true });
  play('1111');
  expect([turns().length, complain.mock.calls]).toEqual([1, []]);
});

test('a guess outlives a deal that fails, and cannot change while it waits', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const deal = vi.fn(async () => ({ code: '1234' })).mockRejectedValueOnce(new Error('offline'));
  render(<Mastermind deal={deal} />);
  play('1156');
  fireEvent.click(button('Erase'));
  expect(status()).toBe('dealing');
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be chosen');
  expect([status(), field().value]).toEqual(['ready', '1156']);
  fireEvent.click(button('Guess'));
  await waitFor(() => expect([turns(), field().value]).toEqual([['1156 1?XX'], '']));
});

test('the hook starts anew only when an option changes in value, and calls the latest deal', async () => {
  const { result, rerender, unmount } = renderHook(useMastermind, {
    initialProps: { deal: vi.fn() },
  });
  const first = result.current;
  const deal = vi.fn(() => new Promise(() => {}));
  rerender({ deal, level: 'easy', digits: 4, rule: 'positional' });
  expect(result.current).toBe(first);
  act(() => first.guess('1111'));
  await act(async () => rerender({ deal, rule: 'pegs' }));
  expect([result.current.getState().rule, deal.mock.calls[0][0].signal.aborted]).toEqual([
    'pegs',
    true,
  ]);
  unmount();
});

test('two games keep to themselves, and the parts of one share its entry', () => {
  const game = createMastermind({ code: '12' });
  const other = render(<Mastermind code="12" />).container;
  const { container } = render(
    <>
      <GuessBoard game={game} />
      <Keypad game={game} />
    </>,
  );
  for (const name of ['2', '1', 'Guess'])
    fireEvent.click(within(container).getByRole('button', { name }));
  expect([turns(container), turns(other), other.querySelector('input').value]).toEqual([
    ['21 ??'],
    [],
    '',
  ]);
});

test.each([Mastermind, GuessBoard, Keypad, Legend, Peg])(
  'part %# forwards its ref and attributes',
  (Part) => {
    const ref = createRef();
    const needs = Part === Peg ? { digit: 3 } : Part !== Legend && { game: createMastermind() };
    const { container } = render(
      <Part {...needs} ref={ref} id="mine" className="host" style={{ top: 3 }} />,
    );
    expect(ref.current).toBe(container.firstChild);
    expect([ref.current.id, ref.current.classList.contains('host'), ref.current.style.top]).toEqual(
      ['mine', true, '3px'],
    );
  },
);

test('hints and the legend can go, and labels can be replaced', () => {
  render(<Mastermind hints={false} legend={false} labels={{ submit: 'Go' }} />);
  expect([screen.queryByText('Hint'), screen.queryByRole('note')]).toEqual([null, null]);
  expect(button('Go')).toBeEnabled();
});

test.each([
  [<Mastermind key="" level="expert" />, 'level must be one of'],
  [<Mastermind key="" labels={{ won: 'Yes' }} />, 'labels.won must be a function'],
  [<Peg key="" digit={0} />, 'digit must be a whole number from 1 to 9, but got 0.'],
  [<Legend key="" rule="wordle" />, 'rule must be one of'],
  [<Keypad key="" />, 'game must be a game'],
])('bad prop %# is named', (element, message) => {
  expect(() => renderToString(element)).toThrow(message);
});

test('every digit reaches 4.5:1 on its colour', () => {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const faint = DIGIT_PAINTS.filter(([fill, ink]) => {
    const [r, g, b] = fill.match(/\w\w/g).map((pair) => linear(Number.parseInt(pair, 16) / 255));
    const light = 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    return (ink === '#fff' ? 1.05 / light : light / 0.05) < 4.5;
  });
  expect([DIGIT_PAINTS.length, faint]).toEqual([9, []]);
});
