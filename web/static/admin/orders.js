/** @import {Child} from "../ui/dom.js" */
/** @import {Order} from "./protocol.js" */
import { confirmFirst } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { sendOrder } from "./api.js";
import { say, sayWhy } from "./words.js";

const orders = new EventTarget();

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export const afterOrders = (listener, signal) => orders.addEventListener("sent", listener, { signal });

/**
 * Carries out an order, and says how it went.
 *
 * @param {Order} what
 */
export async function order(what) {
  const reply = await sendOrder(what);
  toast(reply.ok ? say("done") : sayWhy(reply));
  orders.dispatchEvent(new Event("sent"));
  return reply.ok;
}

/**
 * Asks first, for an order that can't be undone, or may reach more people than were meant.
 *
 * @param {"close" | "remove" | "strike" | "deleteReplay" | "deletePack" | "deleteMap" | "banAddress"} action
 * @param {Child | Child[]} question
 * @param {Omit<Order, "action">} fields
 * @param {() => void} [done]
 */
export function orderIfSure(action, question, fields, done) {
  confirmFirst({ question, detail: say(`${action}.detail`), action: say(action) }, async () => {
    if (await order({ action, ...fields })) done?.();
  });
}
