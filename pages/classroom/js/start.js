// A button on /class that starts a class, and opens the host's screen.

import { add, button, write } from "../../pictures/js/dom.js";
import { component } from "../../shell/js/component.js";
import { Refusal, ask } from "./connection.js";

const ROOT = new URL("../../../..", import.meta.url).href;
/** Seconds for which a new round goes on under the last one's code, so that nobody joins again. */
const SAME_SITTING = 3 * 60 * 60;

/** @param {{round?: object | null}} body @returns {Promise<string>} the code */
async function start(body) {
  const api = `${ROOT}api/classes`;
  const [last] = "round" in body ? await ask(api) : [];
  const playing = last?.screen.once && !last.screen.resume && last.screen.mode === "follow";
  if (!playing || Date.now() / 1000 - last.started > SAME_SITTING)
    return (await ask(api, body, { patience: 60000 })).code;
  await ask(`${api}/${last.code}/presses`, {
    version: last.version,
    do: "round",
    extra: body.round,
  });
  return last.code;
}

/** @param {HTMLElement} root @param {() => unknown} ready awaited first, since the body may be about to change */
export function starter(root, ready = () => {}) {
  /** @type {any} */
  let body = null;
  root.classList.add("lab-lobby");
  const control = button(root, "", async () => {
    control.disabled = true;
    write(problem, "");
    try {
      await ready();
      location.assign(`${ROOT}class?host=${await start(body)}`);
    } catch (error) {
      write(
        problem,
        error instanceof Refusal ? error.message : "The server did not answer. Try again.",
      );
    }
    control.disabled = !body;
  });
  control.className = "lab-main";
  const problem = add(root, "p", { role: "alert" });
  return (/** @type {{label: string, body: object | null}} */ data) => {
    write(control, data.label);
    body = data.body;
    control.disabled = !body;
  };
}

export default component((root) => starter(root));
