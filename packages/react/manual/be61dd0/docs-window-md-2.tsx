import { Dialog, MinesweeperWindow } from '@minado/react/window';
import { useState } from 'react';

export function Game() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <MinesweeperWindow
        gameMenu={(items) => items.filter((item) => item.id !== 'sound')}
        helpMenu={[{ id: 'about', label: 'About…', shortcut: 'F1', onSelect: () => setOpen(true) }]}
      />
      {isOpen && (
        <Dialog title="About" onClose={() => setOpen(false)}>
          <p>Made with Minado.</p>
        </Dialog>
      )}
    </>
  );
}
