// The order of the stylesheets is the order of their imports, so those that the rest build on come first.
import "./ui/tokens.css";
import "./ui/base.css";
import faces from "./art/faces.svg";
import icons from "./art/icons.svg";
import { loadTileSet } from "./board/tile-set.js";
// Last, so that a mode's stylesheet has the last word.
import { MODES } from "./modes/list.js";
import { addMode } from "./room/mode.js";
import { followRoutes } from "./routes.js";
import { addSprites } from "./ui/art.js";
import { startLanguage } from "./ui/language.js";

for (const mode of MODES) addMode(mode);
startLanguage();
addSprites(icons, faces);
loadTileSet().then(followRoutes);
