// Whose run I race at a challenge.

/** @import {Challenge} from "../../../net/challenges.js" */
/** @import {Ghost} from "../../../net/protocol.js" */
/** @import {RoomContext} from "../../../room/context.js" */
import { fetchGhosts } from "../../../net/challenges.js";
import { icon } from "../../../ui/art.js";
import { portrait } from "../../../ui/avatar.js";
import { fill, h } from "../../../ui/dom.js";
import { formatTenths } from "../../../ui/duration.js";
import { t } from "../../../ui/language.js";
import { ghostLane } from "./ghost.js";
import { runnerName } from "./leaders.js";

const MOST_OFFERED = 3;
const NOBODY = -1;

/**
 * The choice is the ghost's time, and is in the tab's history entry, so that it outlasts a reload.
 *
 * @param {Challenge} challenge
 * @param {{name: string, time: number}} [target] the ghost to race unless I choose, as its link names it
 */
export function ghostChoice(challenge, target) {
  /** @type {Ghost[]} */
  let ghosts = [];
  /** @type {Ghost | undefined} */
  let raced;
  /** @type {() => Ghost | undefined} */
  const chosen = () => {
    const wanted = history.state?.ghost ?? target?.time;
    return wanted === NOBODY ? undefined : (ghosts.find(({ time }) => time === wanted) ?? ghosts[0]);
  };
  /** @param {number} ghost */
  const choose = (ghost) => history.replaceState({ ...history.state, ghost }, "");

  return {
    /** Without an answer, there is the choice that there was. */
    async refresh() {
      const reply = await fetchGhosts(challenge);
      if (reply.ok)
        ghosts = reply.value.ghosts.map((ghost) =>
          ghost.time === target?.time ? { ...ghost, name: target.name } : ghost,
        );
    },

    raced: () => raced,

    /** @param {RoomContext} context */
    lane(context) {
      const ghost = chosen();
      raced = ghost;
      // Someone quicker may finish before a reload.
      if (ghost) choose(ghost.time);
      return ghost && ghostLane(context, ghost);
    },

    picker() {
      const offered = [...new Set([chosen(), ...ghosts])]
        .flatMap((ghost) => ghost ?? [])
        .slice(0, MOST_OFFERED);
      const options = [...offered, undefined].map((ghost) => {
        const el = h("button", { type: "button", class: "option", onclick });
        function onclick() {
          choose(ghost?.time ?? NOBODY);
          draw();
        }
        if (!ghost) fill(el, icon("close"), t("ghost.nobody"));
        else
          fill(
            el,
            portrait(ghost),
            h("bdi", { class: "clipped" }, runnerName(ghost)),
            h("small", {}, formatTenths(ghost.time)),
          );
        return { el, ghost };
      });
      function draw() {
        for (const { el, ghost } of options)
          el.setAttribute("aria-pressed", String(ghost?.time === chosen()?.time));
      }
      draw();
      return (
        offered.length > 0 &&
        h(
          "div",
          { class: "ghost-choice", role: "group", "aria-label": t("ghost.choose") },
          h("span", { class: "label", "aria-hidden": "true" }, t("ghost.choose")),
          options.map(({ el }) => el),
        )
      );
    },
  };
}

/** @typedef {ReturnType<typeof ghostChoice>} GhostChoice */
