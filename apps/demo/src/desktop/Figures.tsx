import type { ReactElement } from 'react';

/** A row of named figures. */
export function Figures({
  figures,
}: {
  figures: readonly (readonly [name: string, value: string])[];
}): ReactElement {
  return (
    <dl className="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
