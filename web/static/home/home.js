import { looseTile } from "../board/tile.js";
import { personOf } from "../game/room.js";
import { wouldAdmit } from "../net/admission.js";
import { fetchRoom, socketUrl } from "../net/api.js";
import { hasPublicRooms, navigate, roomUrl } from "../net/urls.js";
import { masthead } from "../page/masthead.js";
import { newRoomButton } from "../page/new-room.js";
import { browserIdentity } from "../player/identity.js";
import { allModes, nextMode } from "../room/mode.js";
import { button, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { codeIn, codesIn } from "./code.js";
import { example } from "./example.js";
import { publicRooms } from "./public-rooms.js";
import "./home.css";

const SCATTERED = /** @type {const} */ (["lantern", "frog", "cherries", "rocket", "crab", "teapot"]);

/** @param {AbortSignal} signal */
export function homePage(signal) {
  const playNow = newRoomButton(t("home.playNow"), { settings: { rows: 6, cols: 10 }, bots: ["easy"] });
  playNow.classList.add("tinted");
  return h(
    "div",
    { class: "page" },
    h("div", { class: "scatter" }, SCATTERED.map(looseTile)),
    withWayBack(masthead()),
    h(
      "main",
      { class: "home" },
      h(
        "div",
        { class: "pitch" },
        h("h1", {}, t("home.headline")),
        h("p", { class: "muted" }, t("home.lead")),
      ),
      example(signal),
      h(
        "div",
        { class: "ways-in" },
        h("div", { class: "choices" }, newRoomButton(t("home.invite")), playNow),
        h(
          "div",
          { class: "choices cards" },
          allModes.flatMap((mode) => mode.homeCards?.(signal) ?? []),
        ),
        codeForm(),
        hasPublicRooms && publicRooms(signal),
      ),
    ),
  );
}

/**
 * Offers the latest room again, if it would have this player back. The offer appears after a request, so it goes in
 * the header, where it shifts nothing else.
 *
 * @param {HTMLElement} header
 */
function withWayBack(header) {
  const { id, token, rooms } = browserIdentity();
  const [code] = rooms;
  const offer = async () => {
    const reply = await fetchRoom(code);
    if (!reply.ok || nextMode(reply.value).pathFor) return;
    if (!personOf(reply.value, id) && !(await wouldAdmit(socketUrl(code), token))) return;
    const back = button("secondary", t("home.back"), () => navigate(roomUrl(code)));
    back.classList.add("way-back");
    header.firstChild?.after(back);
  };
  if (code) offer();
  return header;
}

function codeForm() {
  const problem = h("p", { class: "problem", role: "alert" });
  const input = h("input", {
    type: "text",
    name: "code",
    class: "field code-field",
    placeholder: t("home.code"),
    "aria-label": t("home.code"),
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => problem.replaceChildren(),
  });

  // The code is checked here, where a slip of the finger can still be put right.
  async function join() {
    const code = codeIn(input.value);
    if (!code) {
      const [first, second] = codesIn(input.value);
      return complain(second ? t("home.twoCodes", { first, second }) : t("home.badCode"));
    }
    const reply = await fetchRoom(code);
    if (!input.isConnected) return;
    if (reply.ok) navigate(roomUrl(code));
    else complain(explain(reply));
  }

  /** @param {string} text */
  function complain(text) {
    problem.textContent = text;
    input.focus();
  }

  return form(
    "inline-form",
    join,
    input,
    h("button", { class: "button secondary" }, t("home.join")),
    problem,
  );
}
