import type { ReactElement } from 'react';
import { Page } from '../desktop/Page.js';

export default function MastermindPage(): ReactElement {
  return <Page name="mastermind">{null}</Page>;
}
