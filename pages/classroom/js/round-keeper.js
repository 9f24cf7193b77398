// Keeps this browser's secret token, and asks for a run when its class round moves on.

import { widget } from "../../pictures/js/host.js";

const NAME = "regression-lab-token";
/** Milliseconds between looks: this plus up to as much again, so that a hall never asks at once. */
const PAUSE = 1200;
/** Milliseconds before an unanswered message is given up for lost. */
const PATIENCE = 10000;

function identify() {
  // Unlike randomUUID, this also works on a classroom's plain http page.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  for (const storage of [() => localStorage, () => sessionStorage]) {
    try {
      const kept = storage().getItem(NAME) ?? "";
      const token = /^[0-9a-f]{32}$/.test(kept) ? kept : fresh;
      storage().setItem(NAME, token);
      return { token, remembers: true };
    } catch {
      // Blocked or full: try the next kind of storage.
    }
  }
  return { token: fresh, remembers: false };
}

const identity = identify();

/** The round's version now, or null if the server is out of reach. @param {string} code */
async function versionOf(code) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE);
  try {
    const address = new URL(`../../api/rounds/${code}`, import.meta.url);
    const answer = await fetch(address, { signal: request.signal });
    return answer.ok ? await answer.text() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export default widget((host) => {
  let askedAt = -Infinity;

  function askForRun() {
    if (performance.now() - askedAt < PATIENCE) return;
    askedAt = performance.now();
    host.send(identity);
  }

  async function look() {
    if (!host.root.isConnected) return;
    const { known, watch } = host.scene;
    if (!known) askForRun();
    else if (watch && !document.hidden) {
      const version = await versionOf(watch.code);
      const shown = host.scene.watch;
      if (version && shown && version !== shown.version && host.root.isConnected) askForRun();
    }
    lookLater();
  }

  function lookLater() {
    setTimeout(look, PAUSE * (1 + Math.random()));
  }

  lookLater();
  return {
    update(data) {
      askedAt = -Infinity;
      if (!data.known) askForRun();
    },
    draw() {},
  };
});
