export type Point = [x: number, y: number];

/** Reports two-finger gestures, so that pages are drawn sharp at the new size instead of being magnified. */
export function onPinch(
  element: HTMLElement,
  signal: AbortSignal,
  zoom: (factor: number, origin: Point) => void,
): void {
  let lastDistance = 0;
  function track(event: TouchEvent): void {
    const [first, second] = Array.from(event.touches);
    if (!first || !second) return;
    if (event.cancelable) event.preventDefault();
    const distance = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
    if (event.type === 'touchmove' && lastDistance > 0) {
      // pdf.js rounds the scale to a hundredth, which would swallow a slow gesture step by step.
      if (Math.abs(distance / lastDistance - 1) < 0.03) return;
      const origin: Point = [(first.clientX + second.clientX) / 2, (first.clientY + second.clientY) / 2];
      zoom(distance / lastDistance, origin);
    }
    lastDistance = distance;
  }
  element.addEventListener('touchstart', track, { signal, passive: false });
  element.addEventListener('touchmove', track, { signal, passive: false });
}
