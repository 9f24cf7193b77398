// The exercises on /practice. Questions come from learn/routes.py, so Streamlit does not run.

import { fillWindow, served, tellAddressWhenNeeded } from "../../learn/js/mounted.js";
import { component } from "../../shell/js/component.js";
import { Sheet } from "./sheet.js";

export default component((root) => {
  /** @type {Sheet | undefined} */
  let sheet;
  tellAddressWhenNeeded(root);
  // The session carries the set from page to page, so it hears of a new one at once.
  const setChanged = () => dispatchEvent(new PopStateEvent("popstate"));
  return ({ outline, presenting }) => {
    if (!sheet || sheet.site.presenting !== presenting) {
      sheet?.root.remove();
      sheet = new Sheet(root, outline, { ...served, presenting, setChanged });
      fillWindow(sheet.root);
    }
    sheet.follow();
  };
});
