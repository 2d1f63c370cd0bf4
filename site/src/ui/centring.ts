/**
 * Returns a function that scrolls a list's current entry to its middle, or the list to its start if it has none.
 * That waits for the next frame, since measuring at every redraw would lay the page out many times over.
 */
export function centring(list: HTMLElement, current: () => HTMLElement | undefined): () => void {
  let frame = 0;

  /** scrollIntoView would scroll the page too, and the host page of a frame. */
  function centre(): void {
    const entry = current();
    if (!entry) list.scrollTo(0, 0);
    else {
      list.scrollTo(
        entry.offsetLeft - (list.clientWidth - entry.offsetWidth) / 2,
        entry.offsetTop - (list.clientHeight - entry.offsetHeight) / 2,
      );
    }
  }

  // Turning the phone changes the list's shape.
  new ResizeObserver(centre).observe(list);
  return () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(centre);
  };
}
