const language = () => document.documentElement.lang;

/** @type {(day: string, form?: Intl.DateTimeFormatOptions) => string} a day such as 2026-12-25, or a month such as 2026-12 */
export const formatDay = (day, form = { month: "long", day: "numeric" }) =>
  new Date(day).toLocaleDateString(language(), { ...form, timeZone: "UTC" });

/** @param {number} at in Unix ms */
export const formatDate = (at) =>
  new Date(at).toLocaleDateString(language(), { month: "short", day: "numeric" });

/** @param {string} timeZone such as Asia/Shanghai, which stands if this browser doesn't know it */
export function zoneName(timeZone) {
  try {
    const parts = new Intl.DateTimeFormat(language(), { timeZone, timeZoneName: "long" }).formatToParts();
    return parts.find(({ type }) => type === "timeZoneName")?.value ?? timeZone;
  } catch {
    return timeZone;
  }
}
