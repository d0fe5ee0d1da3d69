import type { ComponentProps, ReactElement } from 'react';

export function Button({ className = '', ...button }: ComponentProps<'button'>): ReactElement {
  return <button type="button" className={`button ${className}`} {...button} />;
}
