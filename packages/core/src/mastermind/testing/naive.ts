/** The three rules, written as the manual words them. */
export const naive = {
  positional: (code, guess) =>
    [...guess]
      .map((digit, i) => (digit === code[i] ? digit : code.includes(digit) ? '?' : 'X'))
      .join(''),

  counted(code, guess) {
    const unused = [...code].filter((digit, i) => digit !== guess[i]);
    const marks = [...guess].map((digit, i) => {
      if (digit === code[i]) return digit;
      if (!unused.includes(digit)) return 'X';
      unused.splice(unused.indexOf(digit), 1);
      return '?';
    });
    return marks.join('');
  },

  pegs(code, guess) {
    let [exact, common, rest] = [0, 0, code];
    for (let i = 0; i < guess.length; i++) {
      if (guess[i] === code[i]) exact++;
      if (rest.includes(guess[i])) common++;
      rest = rest.replace(guess[i], '');
    }
    return { exact, misplaced: common - exact };
  },
};

export const RULES = Object.keys(naive);

export function failure(action) {
  try {
    action();
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
  return 'no error';
}
