import type { ReactElement } from 'react';
import { Game } from '../Game';

// A server component: only the library's own 'use client' makes this work.
export default function Page(): ReactElement {
  return <Game />;
}
