import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const Banner = styled.header`
  display: flex;
  flex-wrap: wrap;
  gap: 24px 40px;
  justify-content: center;
  margin-bottom: 40px;
  padding: clamp(16px, 4vw, 40px);
  border-radius: 12px;
  background: linear-gradient(135deg, #224, #35b);
  font-family: 'Nunito Sans', system-ui, sans-serif;
  > div { max-width: 100%; }
`;

const Pitch = styled.div`
  flex: 1 1 260px;
  align-self: center;
  color: #fff;
  h1 { display: flex; gap: 16px; align-items: center; margin: 0; font-size: 44px; }
  img { border-radius: 8px; }
  p { margin: 16px 0 0; font-size: 20px; line-height: 1.4; }
  p + p { color: #dde3f0; font-size: 15px; }
`;

/** The top of the first page, with a game as its child. */
export function Welcome({ children }: { children: ReactNode }): ReactElement {
  return (
    <Banner className="sb-unstyled">
      <Pitch>
        <h1>
          <img src="./favicon.svg" alt="" width={48} height={48} />
          Minado
        </h1>
        <p>Minesweeper, Hangman and Mastermind for React.</p>
        <p>
          Each game is one component, with no CSS to import. It plays by mouse, touch, keyboard and
          screen reader.
        </p>
        <p>Try this one. Click a cell to open it, and right-click or hold to flag it.</p>
      </Pitch>
      <div>{children}</div>
    </Banner>
  );
}
