import { show } from "../ui/screen.js";
import { deadEndPage } from "./dead-end.js";

export const open = () => show(() => deadEndPage("no_page"));
