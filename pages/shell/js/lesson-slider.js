// A slider among a lesson's controls. The page's picture follows it, and tells the server.

import { Slider } from "../../pictures/js/dom.js";
import { component } from "./component.js";
import { stage } from "./stage.js";

export default component((root) => {
  /** @type {import("./stage.js").Stops & {label: string, labels: string[], at: number}} */
  let stops;
  let at = 0;
  const show = () => slider.show(stops.label, at, stops.values.length - 1, stops.labels[at]);
  const slider = new Slider(
    root,
    (position) => {
      at = position;
      show();
      stage.move(stops, at);
    },
    () => stage.release(stops, at),
  );
  for (const name of ["pointerenter", "focus"])
    slider.input.addEventListener(name, () => stage.approach(stops, at));

  /** @param {typeof stops} data */
  function take(data) {
    // An answer to an earlier gesture must not pull the thumb back from a later one.
    const sent = stage.pending[data.name];
    if (slider.letGo || (sent !== undefined && sent !== data.values[data.at])) return;
    stops = data;
    at = data.at;
    show();
  }
  return take;
});
