import { GuessBoard, Keypad, type KeypadProps, useMastermind } from '@minado/react/mastermind';

export function BoardAndKeypad(props: Omit<KeypadProps, 'game'>) {
  const game = useMastermind({ attempts: 6 });
  const { theme, scale, locale } = props;
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, alignItems: 'center' }}>
      <GuessBoard game={game} theme={theme} scale={scale} locale={locale} />
      <Keypad {...props} game={game} />
    </div>
  );
}
