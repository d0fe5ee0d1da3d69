import type { ReactElement, ReactNode } from 'react';
// The test takes this file from the manual.
import { Styles } from './Styles';

export const metadata = { icons: { icon: 'data:,' } };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>
        <Styles>{children}</Styles>
      </body>
    </html>
  );
}
