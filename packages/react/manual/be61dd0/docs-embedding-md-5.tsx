'use client';
import { useServerInsertedHTML } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { ServerStyleSheet, StyleSheetManager } from 'styled-components';

export function Styles({ children }: { children: ReactNode }) {
  const [collected] = useState(() => new ServerStyleSheet());
  useServerInsertedHTML(() => {
    const tags = collected.getStyleElement();
    collected.instance.clearTag();
    return tags;
  });
  const isServer = typeof document === 'undefined';
  return isServer ? <StyleSheetManager sheet={collected.instance}>{children}</StyleSheetManager> : children;
}
