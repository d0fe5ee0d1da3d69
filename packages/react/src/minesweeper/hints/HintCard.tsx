import type { Point } from '@minado/core';
import { type ReactElement, useRef } from 'react';
import { Button } from '../../ui/Button.js';
import { stopAll } from '../../ui/cleanup.js';
import { listen } from '../../ui/dom.js';
import { useBrowserLayoutEffect, useLatest } from '../../ui/hooks.js';
import type { Geometry } from '../board/geometry.js';
import type { HintLabels } from './labels.js';
import { Card } from './overlayStyles.js';
import { placeCard } from './placeCard.js';

interface HintCardProps {
  words: HintLabels;
  texts: readonly string[];
  step: number;
  onStep(step: number): void;
  onClose(): void;
  geometry: Geometry;
  /** The cells that the card must not hide. */
  spoken: readonly Point[];
}

/** A hint in words, a step at a time. */
export function HintCard(props: HintCardProps): ReactElement {
  const { words, texts, step, onStep, onClose } = props;
  const ref = useRef<HTMLDivElement>(null);
  const latest = useLatest(props);

  useBrowserLayoutEffect(() => {
    const card = ref.current as HTMLElement;
    // In the top layer, no host can clip it. A test's DOM has no such layer.
    if (card.showPopover) {
      card.popover = 'manual';
      card.showPopover();
    }
    const place = (): void => placeCard(card, latest.current.geometry, latest.current.spoken);
    return stopAll(
      listen(window, { resize: place }),
      ...[card.ownerDocument, card.getRootNode()].map((root) =>
        listen(root, { scroll: place }, true),
      ),
    );
  }, [latest]);
  useBrowserLayoutEffect(() => placeCard(ref.current as HTMLElement, props.geometry, props.spoken));

  // Before the card is painted, so that no Escape can slip past it.
  useBrowserLayoutEffect(() => {
    const card = ref.current as HTMLElement;
    return listen(card.closest('[data-minado]') ?? (card.parentElement as HTMLElement), {
      keydown(event) {
        if (event.key !== 'Escape') return;
        // Or a dialog around the game would close as well.
        event.preventDefault();
        event.stopPropagation();
        latest.current.onClose();
      },
    });
  }, [latest]);

  // Disabled buttons would drop the focus.
  const stepper = (label: string, to: number): ReactElement => (
    <Button
      type="button"
      aria-disabled={texts[to] === undefined}
      onClick={() => texts[to] && onStep(to)}
    >
      {label}
    </Button>
  );
  return (
    <Card ref={ref} data-hint-card="">
      <div>
        {/* Unseen copies keep the card one size, so its buttons stay under the finger. */}
        {[...new Set(texts)].map((text) => (
          <span key={text} data-text={text} aria-hidden />
        ))}
        <span role="alert">{texts[step]}</span>
      </div>
      <button type="button" aria-label={words.close} onClick={onClose} />
      {texts.length > 1 && (
        <div>
          {stepper(words.back, step - 1)}
          <span>{words.step(step + 1, texts.length)}</span>
          {stepper(words.next, step + 1)}
        </div>
      )}
    </Card>
  );
}
