import { Dialog, MinesweeperWindow, type MinesweeperWindowProps } from '@minado/react/window';
import { useState } from 'react';
import { styled } from 'styled-components';

const Screen = styled.div`
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  min-height: 520px;
  background: teal;
`;

// The window hangs from its top edge, so the face stays still when a result makes it grow.
const Place = styled.div`
  padding: 24px 0;
  text-align: center;
`;

const Taskbar = styled.div`
  padding: 4px;
  border-top: 2px solid white;
  background: silver;
`;

export function Desktop(props: MinesweeperWindowProps) {
  const [isShown, setShown] = useState(true);
  const [isAboutOpen, setAboutOpen] = useState(false);
  const about = { id: 'about', label: 'About…', onSelect: () => setAboutOpen(true) };
  return (
    <Screen>
      <Place>
        {isShown && (
          <MinesweeperWindow
            {...props}
            storageKey="my-desktop"
            helpMenu={[about]}
            onMinimize={() => setShown(false)}
          />
        )}
      </Place>
      <Taskbar>
        <button type="button" aria-pressed={isShown} onClick={() => setShown(!isShown)}>
          Minesweeper
        </button>
      </Taskbar>
      {isAboutOpen && (
        <Dialog
          title="About"
          theme={props.theme}
          locale={props.locale}
          onClose={() => setAboutOpen(false)}
        >
          <p>Made with Minado.</p>
        </Dialog>
      )}
    </Screen>
  );
}
