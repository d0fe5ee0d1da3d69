import type { ReactElement } from 'react';
import { Page } from '../desktop/Page.js';

export default function HangmanPage(): ReactElement {
  return <Page name="hangman">{null}</Page>;
}
