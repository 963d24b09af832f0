// The admin page. It is bundled apart, so players load none of it.

import "../ui/polyfills.js";
import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/overlays.css";
import "../ui/forced-colours.css";
import "../page/page.css";
import "./admin.css";
import icons from "../art/icons.svg";
import { addSprites } from "../ui/art.js";
import { keepFocus } from "../ui/focus.js";
import { startLanguage } from "../ui/language.js";
import { show } from "../ui/screen.js";
import { followSession } from "./api.js";
import { dashboard } from "./dashboard.js";
import { signInPage } from "./sign-in.js";

addSprites(icons);
keepFocus();
startLanguage().then(() => followSession((signedIn) => show(signedIn ? dashboard : signInPage)));
