import { useEffect, useRef } from 'react';

const PICKER_ID = 'file-picker';

/** Opens the browser's file picker. Any kind of file may be chosen, since names mislead. */
export function pickFile(onFile: (file: File) => void): void {
  // iOS may never report the choice of an input that is not in the page.
  document.getElementById(PICKER_ID)?.remove();
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    id: PICKER_ID,
    hidden: true,
  });
  input.addEventListener('change', () => input.files?.[0] && onFile(input.files[0]));
  document.body.appendChild(input).click();
}

/** Takes a file that is dropped anywhere on the page, which would otherwise replace the site. */
export function useFileDrop(onFile: (file: File) => void): void {
  const latest = useRef(onFile);
  latest.current = onFile;
  useEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) latest.current(file);
    };
    const controller = new AbortController();
    for (const type of ['dragover', 'drop'] as const) {
      addEventListener(type, handle, { signal: controller.signal });
    }
    return () => controller.abort();
  }, []);
}
