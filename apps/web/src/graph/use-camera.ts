import { useOptionsStore, useReactFlow, useViewportStore } from '@xyflow/react';
import { useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { Picture, PictureStep } from './picture';

const MARGIN = 28;
const ZOOM = { legible: 0.62, most: 1.15 };

/** Fits the picture as far as it stays legible, until released, and brings the selected step into view. */
export function useCamera(picture: Picture, selected?: PictureStep): { release: () => void } {
  const flow = useReactFlow();
  const width = useViewportStore((state) => state.width);
  const height = useViewportStore((state) => state.height);
  const isReady = useOptionsStore((state) => state.panZoom !== null) && width > 0;
  const isReleased = useRef(false);

  const fit = useEffectEvent(() => {
    const whole = Math.min((width - 2 * MARGIN) / picture.width, (height - 2 * MARGIN) / picture.height);
    const zoom = Math.min(ZOOM.most, Math.max(ZOOM.legible, whole));
    const anchor = selected ?? picture.steps.find(({ rank }) => rank === 0);
    const spare = width - picture.width * zoom;
    // A picture that is too wide is centred on its anchor, but never so far as to leave one side empty.
    const centred = anchor ? width / 2 - (anchor.x + anchor.width / 2) * zoom : 0;
    void flow.setViewport({
      zoom,
      x: spare >= 0 ? spare / 2 : Math.min(MARGIN, Math.max(spare - MARGIN, centred)),
      y: Math.max(MARGIN, (height - picture.height * zoom) / 2),
    });
  });
  useEffect(() => {
    if (isReady && !isReleased.current) fit();
  }, [isReady, width, height, picture.width, picture.height]);

  const reveal = useEffectEvent(() => {
    if (!selected) return;
    const { x, y, zoom } = flow.getViewport();
    const [left, top] = [x + selected.x * zoom, y + selected.y * zoom];
    if (left >= 0 && top >= 0 && left + selected.width * zoom <= width && top + selected.height * zoom <= height)
      return;
    isReleased.current = true;
    void flow.setCenter(selected.x + selected.width / 2, selected.y + selected.height / 2, { zoom });
  });
  useEffect(() => {
    if (isReady) reveal();
  }, [isReady, selected?.id]);

  return useMemo(() => ({ release: () => void (isReleased.current = true) }), []);
}
