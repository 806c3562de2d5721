// eframe takes keys that belong to the browser, such as Ctrl+P and Alt+Left, and Ctrl with the wheel.

/**
 * Keeps the browser's shortcuts from reaching the game.
 * @param {HTMLCanvasElement} canvas
 */
export function spareBrowserShortcuts(canvas) {
  /** @param {KeyboardEvent} event */
  function isBrowsers({ key, ctrlKey, metaKey, altKey, target }) {
    if (/^F\d+$/.test(key)) return true;
    const isCommand = (ctrlKey || metaKey) && !altKey;
    // In a text field, the other combinations edit the text.
    if (target !== canvas) return isCommand && /^([ops,]|Tab)$/i.test(key);
    return isCommand ? !/^([yz]|Control|Meta|Shift)$/i.test(key) : altKey;
  }

  addEventListener("keydown", (event) => isBrowsers(event) && event.stopPropagation(), true);
  addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), true);
}
