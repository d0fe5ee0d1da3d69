// One sample is for Next.js, which is too large to install for one function's type.
declare module 'next/navigation' {
  export function useServerInsertedHTML(callback: () => import('react').ReactNode): void;
}
