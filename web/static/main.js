import "./ui/polyfills.js";
// Stylesheets cascade in the order in which they are first imported. Those that the rest build on come first.
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/avatar.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import "./ui/lines.css";
import "./ui/forced-colours.css";
import "./board/board.css";
import "./page/page.css";
import "./room/room.css";
import "./lobby/game-panel.css";
import "./lobby/invite.css";
import "./race/race.css";
import avatars from "./art/avatars.svg";
import faces from "./art/faces.svg";
import icons from "./art/icons.svg";
import reactions from "./art/reactions.svg";
import { loadTileSet } from "./board/tile-set.js";
import { followPlayer } from "./net/me.js";
import { followNotice } from "./page/notice.js";
import { belongings } from "./player/profile.js";
import { ownBests } from "./result/personal-bests.js";
import { addMode } from "./room/mode.js";
import { followRoutes } from "./routes.js";
import { addSprites } from "./ui/art.js";
import { keepFocus } from "./ui/focus.js";
import { startLanguage } from "./ui/language.js";

// The modes come last, so that their stylesheets can override any other.

import { MODES } from "./modes/list.js";

for (const mode of MODES) addMode(mode);
belongings.set("bests", ownBests);
addSprites(icons, faces, avatars, reactions);
keepFocus();

/** If it rejects, boot.js loads the page again. */
export const started = Promise.all([startLanguage(), followPlayer()])
  .then(followNotice)
  .then(loadTileSet)
  .then(followRoutes);
