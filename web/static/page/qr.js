/** @import {Invite} from "../net/protocol.js" */
import { svg } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** The blank margin that a scanner needs, in modules. */
export const QUIET_ZONE = 4;

/** @type {(invite: Invite) => string} the dark modules, as a path in which each is one unit wide */
export const qrPath = ({ qr }) =>
  qr
    .flatMap((row, y) =>
      Array.from(
        row.matchAll(/1+/g),
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
      ),
    )
    .join("");

/** @param {Invite} invite */
export function qrCode(invite) {
  const size = invite.qr.length + 2 * QUIET_ZONE;
  return svg(
    "svg",
    { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`, role: "img", "aria-label": t("invite.qr") },
    svg("path", { d: qrPath(invite) }),
  );
}
