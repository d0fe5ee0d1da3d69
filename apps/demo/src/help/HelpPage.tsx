import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { hasServer } from '../server/address.js';
import { Page } from '../shell/Page.js';
import { type Topic, useHelpText } from './locales/en.js';

function Section({ topic: [title, ...lines] }: { topic: Topic }): ReactElement {
  return (
    <>
      <h2>{title}</h2>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}

export default function HelpPage(): ReactElement {
  const { columns, rows, topics, embed } = useHelpText();
  const { rules, ...others } = topics;
  return (
    <Page name="help" wide>
      <Section topic={rules} />
      <div className="well">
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
      </div>
      {Object.entries(others).map(
        ([name, topic]) =>
          (name !== 'ranking' || hasServer()) && <Section key={name} topic={topic} />,
      )}
      <div className="row">
        <Link href="/embed" className="button">
          {embed}
        </Link>
      </div>
    </Page>
  );
}
