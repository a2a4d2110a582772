// What outlives a reload. A browser may forbid storage; the page then plays on without it.

/** @param {string} key @returns {string | null} */
export function recall(key) {
  try {
    return localStorage.getItem(`halfcourt.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`halfcourt.${key}`, value);
  } catch {
    // Only a reload will miss it.
  }
}
