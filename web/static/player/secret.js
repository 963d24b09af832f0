// The secret in a player's link is taken out of the address and the history at once. The tab holds it for a reload.

const KEY = "lianlian.secret";

export function takeSecret() {
  const fragment = location.hash.slice(1);
  history.replaceState(history.state, "", location.pathname);
  try {
    if (fragment) sessionStorage.setItem(KEY, fragment);
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return fragment; // storage is blocked
  }
}

export function dropSecret() {
  try {
    sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked, and so has none.
  }
}
