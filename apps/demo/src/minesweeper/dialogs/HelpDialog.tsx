import type { ReactElement } from 'react';
import { Dialog } from '../../desktop/Dialog.js';
import { useText } from '../../text/useText.js';

function paragraphs(lines: readonly string[]): ReactElement[] {
  return lines.map((line) => <p key={line}>{line}</p>);
}

export function HelpDialog({ onClose }: { onClose(): void }): ReactElement {
  const { title, rules, columns, rows } = useText().help;
  return (
    <Dialog title={title} onClose={onClose}>
      {paragraphs(rules)}
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([action, mouse, touch, keys]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>{mouse}</td>
              <td>{touch}</td>
              <td>{keys}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

export function AboutDialog({ onClose }: { onClose(): void }): ReactElement {
  const { title, lines } = useText().about;
  return (
    <Dialog title={title} onClose={onClose}>
      {paragraphs(lines)}
    </Dialog>
  );
}
