import { Hangman, type HangmanProps, type PictureInfo } from '@minado/react/hangman';

function hearts({ misses, maxMisses }: PictureInfo) {
  const left = maxMisses - misses;
  return (
    <div role="img" aria-label={`${left} hearts left`} style={{ fontSize: 40 }}>
      {'♥'.repeat(left) + '♡'.repeat(misses)}
    </div>
  );
}

export function HeartsHangman(props: HangmanProps) {
  return <Hangman {...props} picture={hearts} />;
}
