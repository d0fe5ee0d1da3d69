import { Dialog, MinesweeperWindow, type MinesweeperWindowProps } from '@minado/react/window';
import { type PointerEvent, useRef, useState } from 'react';
import { styled } from 'styled-components';

const Screen = styled.div`
  position: relative;
  height: 560px;
  overflow: hidden;
  background: teal;
  isolation: isolate;
  [data-part='title-bar'] {
    touch-action: none;
  }
`;

const Taskbar = styled.div`
  display: flex;
  gap: 4px;
  padding: 4px;
  border-top: 2px solid white;
  background: silver;
`;

function DraggableWindow({ corner, ...props }: MinesweeperWindowProps & { corner: number }) {
  const [place, setPlace] = useState({ left: corner, top: corner });
  const [isAboutOpen, setAboutOpen] = useState(false);
  const grip = useRef<{ x: number; y: number } | null>(null);

  const grab = (event: PointerEvent<HTMLDivElement>) => {
    props.onPointerDown?.(event);
    const target = event.target as Element;
    const isOnBar =
      target.closest('[data-part="title-bar"]') && !target.closest('button, [role="dialog"]');
    if (!isOnBar) return;
    grip.current = { x: event.clientX - place.left, y: event.clientY - place.top };
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const drag = ({ clientX, clientY }: PointerEvent) => {
    if (grip.current)
      setPlace({
        left: Math.max(0, clientX - grip.current.x),
        top: Math.max(0, clientY - grip.current.y),
      });
  };

  return (
    <MinesweeperWindow
      {...props}
      style={{ position: 'absolute', zIndex: props.active ? 1 : 0, ...place }}
      helpMenu={[{ id: 'about', label: 'About…', onSelect: () => setAboutOpen(true) }]}
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        grip.current = null;
      }}
    >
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
    </MinesweeperWindow>
  );
}

const TITLES = ['My game', 'Your game'];

export function Desktop(props: MinesweeperWindowProps) {
  const [active, setActive] = useState('Your game');
  const [minimized, setMinimized] = useState<string[]>([]);
  const bringUp = (title: string) => {
    setActive(title);
    setMinimized(minimized.filter((other) => other !== title));
  };
  return (
    <div>
      <Screen>
        {TITLES.map(
          (title, index) =>
            !minimized.includes(title) && (
              <DraggableWindow
                {...props}
                key={title}
                title={title}
                corner={16 + 110 * index}
                storageKey={`my-desktop-${index}`}
                active={title === active}
                onPointerDown={() => setActive(title)}
                onFocus={() => setActive(title)}
                onMinimize={() => setMinimized([...minimized, title])}
              />
            ),
        )}
      </Screen>
      <Taskbar>
        {TITLES.map((title) => (
          <button key={title} type="button" onClick={() => bringUp(title)}>
            {title}
          </button>
        ))}
      </Taskbar>
    </div>
  );
}
