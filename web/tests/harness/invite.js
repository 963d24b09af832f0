// Follows an invite over a slow link, and counts what crosses it.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { seatExtra } from "./extras.js";
import { PHONE } from "./player.js";
import { INSECURE_HOST } from "./programs.js";

/**
 * A TCP proxy with a round trip of its own, and no limit on bandwidth. A new connection carries nothing for
 * one round trip, as in TCP's handshake.
 *
 * `cost` is what has reached the browser so far. Its round trips are the longest chain of exchanges, each of
 * which began after the last had ended, so time that the browser spends working adds none.
 * `withHandshakes` is the same with each handshake counted too.
 */
async function slowLink(port, roundTripMs) {
  const cost = { withHandshakes: 0, roundTrips: 0, requests: [], bytes: 0 };
  const sockets = [];
  const proxy = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    const afterHandshake = cost.withHandshakes + 1;
    const handshake = sleep(roundTripMs);
    let joined = false;
    let asked = { withHandshakes: 0, roundTrips: 0 };

    near.on("data", async (chunk) => {
      const chain = {
        withHandshakes: Math.max(cost.withHandshakes, afterHandshake) + 1,
        roundTrips: cost.roundTrips + 1,
      };
      const request = /^[A-Z]+ (\S+) HTTP/.exec(chunk.toString("latin1"));
      if (request) cost.requests.push(request[1]);
      await handshake;
      await sleep(roundTripMs / 2);
      if (!joined) asked = chain;
      far.write(chunk);
    });
    far.on("data", async (chunk) => {
      const { withHandshakes, roundTrips } = asked;
      // The board doesn't wait for the pings that follow the room's state.
      joined ||= chunk.includes('"type":"state"');
      await sleep(roundTripMs / 2);
      cost.withHandshakes = Math.max(cost.withHandshakes, withHandshakes);
      cost.roundTrips = Math.max(cost.roundTrips, roundTrips);
      cost.bytes += chunk.length;
      near.write(chunk);
    });
    for (const socket of [near, far]) sockets.push(socket.setNoDelay().on("error", () => {}));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  };
  return { port: proxy.address().port, cost, close };
}

/** Runs in the page. It gives a name the moment that it is asked, and reports the board's first tile. */
function playGuest() {
  let answered = false;
  const observer = new MutationObserver(() => {
    const field = document.querySelector(".name-form input");
    if (field && !answered) {
      answered = true;
      field.value = "Mei";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.form.requestSubmit();
    }
    if (!document.querySelector("[data-tile]")) return;
    observer.disconnect();
    window.reachedBoard(performance.now());
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** What it costs a new guest on a phone, with a cold cache, to get from an invite to the board of a race. */
export async function costOfInvite(browser, server, roundTripMs) {
  const room = await server.createRoom({ seed: 1 });
  const hostPage = await browser.newPage();
  // Chinese is the longer language in bytes.
  const page = await browser.newPage({ ...PHONE, locale: "zh-CN" });
  const invite = new URL(room.url);
  const link = await slowLink(invite.port, roundTripMs);
  try {
    await (await seatExtra(hostPage, room, "Bo")).send({ type: "start" });
    let reach;
    const reached = new Promise((resolve) => {
      reach = resolve;
    });
    await page.exposeFunction("reachedBoard", (ms) => reach({ ...structuredClone(link.cost), ms }));
    await page.addInitScript(playGuest);
    // A name that the browser doesn't trust, as it doesn't trust an address on a home network.
    await page.goto(`http://${INSECURE_HOST}:${link.port}${invite.pathname}`, { waitUntil: "commit" });
    await page.locator("[data-tile]").first().waitFor();
    return await reached;
  } finally {
    await Promise.all([page.close(), hostPage.close()]);
    link.close();
  }
}
