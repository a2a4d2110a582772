// A line above the board that blocks nothing.
import { byId, fill } from "./dom.js";

/** @param {string} text Empty takes it away. */
export function notify(text) {
  fill(byId("notice-text"), text);
  byId("notice").hidden = !text;
}

byId("notice-close").addEventListener("click", () => notify(""));
