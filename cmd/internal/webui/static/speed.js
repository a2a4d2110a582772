// The speed of the animations, which the browser remembers.
import { control } from "./dom.js";
import { recall, remember } from "./storage.js";

const menu = control("speed");
const apply = () => document.documentElement.style.setProperty("--tempo", menu.value);

menu.value = recall("speed") ?? "1";
menu.value ||= "1";
menu.addEventListener("change", () => {
  remember("speed", menu.value);
  apply();
});
apply();

export const isInstant = () => menu.value === "0";

/** Waits for a time that is given at normal speed. @param {number} milliseconds @returns {Promise<void>} */
export async function pause(milliseconds) {
  if (!isInstant()) await new Promise((resolve) => setTimeout(resolve, milliseconds * Number(menu.value)));
}
