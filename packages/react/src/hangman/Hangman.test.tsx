import { createHangman } from '@minado/core/hangman';
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef, StrictMode, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { status } from '../testing/dom.js';
import { Gallows, Hangman, Keyboard, useHangman, Word } from './index.js';

const button = (name, scope = screen) => scope.getByText(name, { selector: 'button' });
const field = () => document.querySelector('input');
const message = () => document.querySelector('[data-message]').textContent;
const shownWord = (scope = document) =>
  [...scope.querySelectorAll('[data-place]')].map((place) => place.textContent || '_').join('');

async function start(props) {
  const view = render(<Hangman {...props} />, { wrapper: StrictMode });
  await userEvent.click(document.querySelector('[data-primary]'));
  return view;
}

test('a match is played from the keyboard alone, and each callback fires once', async () => {
  const callbacks = { onStart: vi.fn(), onMove: vi.fn(), onEnd: vi.fn() };
  render(<Hangman secret={['pão', 'sol', 'mar']} {...callbacks} />, { wrapper: StrictMode });
  await userEvent.keyboard('{Tab}{Enter}xpao{Enter}sol{Tab}{Enter}');
  expect(status()).toBe('won');
  expect(message()).toBe('You stopped with 2 words won.');
  expect(button('New match')).toHaveFocus();
  expect(callbacks.onStart).toHaveBeenCalledTimes(1);
  expect(callbacks.onMove).toHaveBeenCalledTimes(10);
  expect(callbacks.onEnd.mock.calls).toMatchObject([[{ points: 9, ending: 'stopped' }, {}]]);
});

test('the word is nowhere in the page until it is lost', async () => {
  await start({ secret: ['ñandú', 'zebra'] });
  await userEvent.keyboard('abcefg');
  expect(shownWord()).toBe('_A___');
  expect(document.body.innerHTML).not.toMatch(/Ñ|Ú|zebra/i);
  expect(screen.getByLabelText('Gallows: 5 of 6 misses')).toBeInTheDocument();
  await userEvent.click(button('H'));
  expect(shownWord()).toBe('ÑANDÚ');
  expect(screen.getByRole('status')).toHaveTextContent('Game over. The word was ÑANDÚ. −5 points');
  expect(document.body.innerHTML).not.toMatch(/zebra/i);
});

test('repeats and other characters get their own messages and cost nothing', async () => {
  await start({ secret: ['cat'] });
  await userEvent.keyboard('xx');
  expect(message()).toContain('X was already played');
  await userEvent.keyboard('7');
  expect(screen.getByRole('alert')).toHaveTextContent('Type one of the letters below.');
  await userEvent.paste('cat');
  await userEvent.keyboard('a');
  expect(screen.getByRole('status')).toHaveTextContent('Word of 3 letters: blank, A, blank');
  expect(screen.queryByRole('alert')).toBeNull();
  expect(screen.getByLabelText('X, not in the word')).toHaveAttribute('data-state', 'miss');
  expect(screen.getByText('0 points')).toBeInTheDocument();
});

describe('a phone keyboard', () => {
  const input = (value, isComposing = false) => {
    fireEvent.keyDown(field(), { key: 'Unidentified', keyCode: 229 });
    fireEvent.input(field(), { target: { value }, isComposing });
  };
  const typing = async () => {
    const game = createHangman({ secret: ['coração'] });
    const letters = [];
    game.subscribe(({ state }) => state.lastGuess && letters.push(state.lastGuess.letter));
    await start({ game });
    return letters;
  };

  test('gives one letter for each input event', async () => {
    const letters = await typing();
    input('c');
    input('R');
    expect(letters).toEqual(['C', 'R']);
    expect(field()).toHaveValue('');
  });

  test.each(['´', '~', 'ˆ'])('costs nothing for the dead key %s', async (accent) => {
    const letters = await typing();
    input(accent, true);
    expect(message()).toBe('Pick a letter.');
    input('ã', true);
    fireEvent.compositionEnd(field());
    fireEvent.input(field());
    expect(letters).toEqual(['A']);
  });

  test('that composes whole words gives each letter once, and no suggestion', async () => {
    const letters = await typing();
    for (const value of ['c', 'cx', 'c', 'co']) input(value, true);
    input('cow ', true);
    input('cobertor ');
    expect(letters).toEqual(['C', 'X', 'O']);
  });
});

test('keys reach only the game that has the focus, and shortcuts stay shortcuts', async () => {
  render(
    <>
      <Hangman secret={['cat']} data-testid="one" />
      <Hangman secret={['cat']} data-testid="two" />
      <textarea />
    </>,
  );
  const [one, two] = ['one', 'two'].map((id) => screen.getByTestId(id));
  for (const game of [one, two]) await userEvent.click(button('Start', within(game)));
  await userEvent.click(button('C', within(one)));
  await userEvent.keyboard('a{Control>}t{/Control}');
  await userEvent.type(document.querySelector('textarea'), 't');
  expect([shownWord(one), shownWord(two)]).toEqual(['CA_', '___']);
});

test("a host's move never takes the focus", async () => {
  const game = createHangman({ secret: ['cat'] });
  render(<Hangman game={game} />);
  act(game.start);
  expect(document.body).toHaveFocus();
});

test('the locale picks the labels and the built-in list', async () => {
  const onStart = vi.fn();
  await start({ locale: 'pt-BR', labels: { prompt: 'Vai!' }, onStart });
  await waitFor(() => expect(message()).toBe('Vai!'));
  expect(onStart.mock.lastCall[0].language).toBe('pt-BR');
  expect(screen.getByText('Palavra 1 de 10 · Fácil')).toBeInTheDocument();
  expect(field()).toHaveFocus();
});

test('a failed deal is shown and can be tried again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const deal = vi.fn(() => ({ secret: ['cat'] })).mockRejectedValueOnce(new Error('offline'));
  await start({ deal });
  await waitFor(() => expect(message()).toContain('could not be loaded'));
  expect(logged.mock.lastCall[0].message).toContain('offline');
  await userEvent.click(button('Start'));
  expect(status()).toBe('playing');
});

test('only an option that changes in value starts anew', async () => {
  const { rerender } = await start({ words: ['cat'] });
  rerender(<Hangman words={['cat']} level="easy" theme="dark" locale="pt-BR" />);
  expect(status()).toBe('playing');
  rerender(<Hangman words={['dog']} />);
  expect(status()).toBe('ready');
});

test('a deal begun in an effect survives StrictMode, and is aborted on unmounting', async () => {
  const deal = vi.fn(() => new Promise(() => {}));
  function Host() {
    const game = useHangman({ deal });
    useEffect(game.start, [game]);
    return <Hangman game={game} />;
  }
  const { unmount } = render(<Host />, { wrapper: StrictMode });
  await act(async () => {});
  expect(status()).toBe('dealing');
  expect(deal).toHaveBeenCalledTimes(1);
  unmount();
  await waitFor(() => expect(deal.mock.lastCall[0].signal.aborted).toBe(true));
});

test('a server renders the same markup each time, and it hydrates', async () => {
  const logged = vi.spyOn(console, 'error');
  const container = document.createElement('div');
  const html = renderToString(<Hangman />);
  expect(renderToString(<Hangman />)).toBe(html);
  container.innerHTML = html;
  const onRecoverableError = vi.fn();
  const root = await act(() => hydrateRoot(container, <Hangman />, { onRecoverableError }));
  expect(onRecoverableError).not.toHaveBeenCalled();
  expect(logged).not.toHaveBeenCalled();
  act(() => root.unmount());
});

test.each([
  [Hangman, {}],
  [Gallows, { misses: 2 }],
  [Word, { pattern: ['A', null] }],
  [Keyboard, {}],
])('part %# stands alone, and forwards its ref and attributes', (Part, props) => {
  const ref = createRef();
  render(<Part {...props} ref={ref} id="mine" className="own" style={{ order: 2 }} />);
  expect(ref.current).toBe(document.querySelector('#mine.own'));
  expect(ref.current).toHaveStyle({ order: 2 });
});

test('bad props name what is allowed', () => {
  expect(() => renderToString(<Gallows misses={7} />)).toThrow('from 0 to 6');
  expect(() => renderToString(<Keyboard hits={5} />)).toThrow('hits must be');
  expect(() => renderToString(<Word pattern="cat" />)).toThrow('pattern must be');
  expect(() => renderToString(<Hangman level="expert" />)).toThrow('"easy", "medium", "hard"');
});

describe('for a classroom', () => {
  const keys = () => [...document.querySelectorAll('[data-letter]')].map((key) => key.textContent);

  test('the locale picks the keys for own words, and language overrides it', async () => {
    const { rerender } = await start({ secret: ['niño'], locale: 'es' });
    await userEvent.keyboard('n');
    expect([shownWord(), keys().slice(13, 16)]).toEqual(['N___', ['N', 'Ñ', 'O']]);
    rerender(<Hangman secret={['niño']} locale="es" language="fr" />);
    expect([status(), keys().includes('Ñ')]).toEqual(['ready', false]);
  });

  test('a failed word is shown, with balloons and no Stop, and the match goes on', async () => {
    await start({
      secret: ['zoo', 'ax'],
      misses: 2,
      playOn: true,
      canStop: false,
      picture: 'balloons',
    });
    await userEvent.keyboard('q');
    expect(screen.getByLabelText('Balloons: 1 of 2 left')).toBeInTheDocument();
    await userEvent.keyboard('w');
    expect([shownWord(), message(), screen.queryByText('Stop here')]).toEqual([
      'ZOO',
      'The word was ZOO.',
      null,
    ]);
    await userEvent.keyboard('{Enter}ax');
    expect([status(), message()]).toEqual(['won', 'You found 1 of 2 words.']);
  });

  test("a host's picture is told how the word stands", async () => {
    const picture = ({ misses, maxMisses }) => <i>{`${misses}/${maxMisses}`}</i>;
    await start({ secret: ['zoo'], misses: 9, picture });
    await userEvent.keyboard('q');
    expect(document.querySelector('[data-picture]').textContent).toBe('1/9');
  });

  test.each([1, 3, 6, 9, 11])('each of %i misses changes the gallows', (maxMisses) => {
    const drawings = Array.from({ length: maxMisses + 1 }, (_, misses) =>
      renderToString(<Gallows {...{ misses, maxMisses }} />)
        .match(/ d="[^"]+"/g)
        .join(),
    );
    expect(new Set(drawings).size).toBe(maxMisses + 1);
  });
});
