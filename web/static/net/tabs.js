// What the tabs of one browser tell each other about a seat. The server can't say whether another tab has it,
// because a link that has died silently still counts as connected there.

/** How long a tab has to prove that its link is alive. */
const PATIENCE_MS = 1500;

/**
 * Each seat has its own channel. Safari before 15.4 has none, and there a tab behaves as if it were the only one.
 *
 * @param {string} url of the room's websocket
 * @param {string} token
 */
const channelFor = (url, token) =>
  "BroadcastChannel" in globalThis ? new BroadcastChannel(`${url} ${token}`) : null;

/**
 * Whether another tab holds this seat, over a link that works.
 *
 * @type {(url: string, token: string) => Promise<boolean>}
 */
export async function isHeldByAnotherTab(url, token) {
  const channel = channelFor(url, token);
  if (!channel) return false;
  const held = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data.type === "held" && resolve(true);
    channel.postMessage({ type: "asked" });
    setTimeout(() => resolve(false), PATIENCE_MS);
  });
  channel.close();
  return held;
}

/**
 * Tells the other tabs that this one is taking a seat, and answers those that ask about it later.
 *
 * @param {string} url
 * @param {string} token
 * @param {{isAlive: () => Promise<boolean>, taken: () => void}} holder `taken` means by a later tab
 * @returns {() => void} stops answering
 */
export function announceSeat(url, token, { isAlive, taken }) {
  let channel = channelFor(url, token);
  if (!channel) return () => {};
  channel.postMessage({ type: "taken" });
  channel.onmessage = async ({ data }) => {
    if (data.type === "taken") taken();
    else if (data.type === "asked" && (await isAlive())) channel?.postMessage({ type: "held" });
  };
  return () => {
    channel?.close();
    channel = null;
  };
}
