import { useEffect } from 'react';

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = title === 'Minado' ? title : `${title} · Minado`;
  }, [title]);
}
