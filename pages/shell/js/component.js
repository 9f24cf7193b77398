// The life of a component inside Streamlit: made once, and updated on each run.

import { add } from "../../pictures/js/dom.js";

/**
 * @typedef {object} Mount what Streamlit passes to a component
 * @property {HTMLElement} parentElement
 * @property {any} data
 * @property {(name: string, value: unknown) => void} setStateValue
 */
/** @typedef {(data: any, confirms: boolean) => void} Update `confirms` once the server has all that was sent */

/**
 * A Streamlit component, from a function that builds it and returns how to update it.
 * @param {(root: HTMLElement, send: import("../../pictures/js/host.js").Send) => Update} create
 */
export function component(create) {
  /** @type {WeakMap<HTMLElement, (mount: Mount) => void>} */
  const made = new WeakMap();

  /** @param {Mount} latest */
  function make(latest) {
    /** @type {Record<string, any>} sent again with each change, since Streamlit keeps only the last */
    let unconfirmed = {};
    const send = (/** @type {Record<string, any>} */ change) => {
      unconfirmed = { ...unconfirmed, ...change, stamp: Math.random() };
      latest.setStateValue("change", unconfirmed);
    };
    const update = create(add(latest.parentElement, "div", { class: "lab" }), send);
    return (/** @type {Mount} */ mount) => {
      const isNewSession = mount.data.session !== latest.data.session;
      latest = mount;
      // A new session echoes a gesture that was made offline, but has not acted on it.
      if (isNewSession && unconfirmed.stamp) send({});
      if (mount.data.stamp === unconfirmed.stamp) unconfirmed = {};
      update(mount.data, unconfirmed.stamp === undefined);
    };
  }

  return (/** @type {Mount} */ mount) => {
    const update = made.get(mount.parentElement) ?? make(mount);
    made.set(mount.parentElement, update);
    update(mount);
  };
}
