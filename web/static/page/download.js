import { h } from "../ui/dom.js";
import { explain } from "../ui/language.js";
import { toast } from "../ui/toast.js";

/** By then the browser has read the file. */
const KEPT_MS = 60_000;

/**
 * Saves a file that takes a header to ask for, which a plain link can't send.
 *
 * @type {(url: string, name: string, headers?: Record<string, string>) => Promise<void>}
 */
export async function download(url, name, headers) {
  try {
    const response = await fetch(url, { headers });
    if (!response.ok) return toast(explain(await response.json()));
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  } catch {
    toast(explain("offline"));
  }
}
