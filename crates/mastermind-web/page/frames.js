// eframe asks for an animation frame sixty times a second, whether or not it has anything to draw,
// which keeps a phone's processor awake. This holds its requests back while the game is at rest.

/** Whatever eframe may want to draw a frame for. */
const EVENTS =
  `pointerdown pointermove pointerup pointerout touchstart touchmove touchend touchcancel
  wheel keydown keyup input compositionupdate compositionend copy cut paste focus blur resize
  hashchange pageshow visibilitychange`.split(/\s+/);

/** eframe may take a few frames to act on an event. */
const AWAKE_MS = 250;
/** The longest that a change with no event of its own, such as of the system's theme, can wait. */
const LONGEST_REST_MS = 2000;

/**
 * Takes over `requestAnimationFrame`.
 * @returns {{ rest: (ms: number) => void, wake: () => void }} `rest` says that no frame is due for
 *   that long, and `wake` that one is due after all.
 */
export function paceFrames() {
  const request = requestAnimationFrame;
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  let [lastId, timer, dueAt, awakeUntil] = [0, 0, 0, 0];

  function release() {
    clearTimeout(timer);
    timer = 0;
    const ids = [...waiting.keys()];
    request((time) => {
      for (const id of ids) {
        const callback = waiting.get(id);
        waiting.delete(id);
        callback?.(time);
      }
    });
  }

  function wake() {
    awakeUntil = performance.now() + AWAKE_MS;
    if (timer !== 0) release();
  }

  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    const now = performance.now();
    clearTimeout(timer);
    if (now < awakeUntil || dueAt <= now) release();
    else timer = setTimeout(release, Math.min(dueAt - now, LONGEST_REST_MS));
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  for (const name of EVENTS) addEventListener(name, wake, { capture: true, passive: true });

  return {
    wake,
    rest(ms) {
      dueAt = performance.now() + ms;
      // A frame drawn outside the loop, as after a resize, may bring the next one forward.
      if (timer !== 0 && ms < LONGEST_REST_MS) wake();
    },
  };
}
