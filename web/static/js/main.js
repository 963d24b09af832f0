import { loadLanguage } from "./language/language.js";
import { homePage } from "./pages/home.js";
import { visit } from "./pages/visit.js";
import { currentCode } from "./routes.js";
import { loadSprites } from "./ui/art.js";
import { show } from "./ui/screen.js";

let page = new AbortController();

function route() {
  page.abort();
  page = new AbortController();
  const code = currentCode();
  if (code) visit(code, page.signal);
  else show(homePage);
}

Promise.all([loadLanguage(), loadSprites()]).then(() => {
  addEventListener("popstate", route);
  route();
});
