// A button that has the server make a file, and then saves it.

import { add, button, saveAs, write } from "../../pictures/js/dom.js";
import { component } from "./component.js";

export default component((root, send) => {
  let asked = false;
  const control = button(root, "", () => {
    asked = true;
    write(problem, "");
    send({});
  });
  control.className = "lab-download";
  const problem = add(root, "span", { role: "alert" });

  return async ({ label, name, ticket }, confirms) => {
    write(control, label);
    if (!asked || !confirms) return;
    asked = false;
    try {
      const answer = await fetch(new URL(`../../../../api/downloads/${ticket}`, import.meta.url));
      if (!answer.ok) throw new Error(answer.statusText);
      saveAs(await answer.blob(), name);
    } catch {
      write(problem, "The file did not arrive. Check the connection, and press again.");
    }
  };
});
