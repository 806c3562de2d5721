// The solver. The first message is the page's compiled module, and each later one a query.

import { answer, initSync } from "./mastermind_web.js";

/** @param {MessageEvent<WebAssembly.Module | string>} message */
self.onmessage = ({ data }) => {
  if (typeof data === "string") postMessage(answer(data));
  else initSync({ module: data });
};
