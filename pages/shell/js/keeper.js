// Stores the work that a session sends, and hands it back to a new one. keeper.py is the other half.

import { component } from "./component.js";
import "./history.js";
import * as storage from "./storage.js";

/** @typedef {import("./storage.js").State} State */

const LONGEST_PAUSE = 15_000;
const pause = (/** @type {number} */ time) => new Promise((done) => setTimeout(done, time));

/** @type {{root: HTMLElement, send: (change: object) => void, data: any}} the component moves with the page's length */
let page;
/** @type {Session | undefined} */
let session;
/** Jobs run one after another, so that an old file never replaces a newer one. */
let jobs = Promise.resolve();
let unfinished = 0;

function showBusy() {
  page.root.ariaBusy = String(unfinished > 0 || Boolean(session?.awaitsAnswer));
}

class Session {
  /** @param {any} data */
  constructor({ ticket, erasing }) {
    this.ticket = ticket;
    /** Until the session has what is stored, what it sends would overwrite that. */
    this.mustHandBack = erasing || storage.holdsWork();
    this.handingBack = false;
    this.awaitsAnswer = false;
    this.revision = 0;
    this.end = new AbortController();
  }

  /** @param {any} data */
  update({ arrived, wanted, erasing, revision, state }) {
    if (!arrived && !this.handingBack && (wanted || this.mustHandBack)) {
      this.handingBack = true;
      this.enqueue(() => this.handBack(erasing));
    }
    this.awaitsAnswer = this.handingBack && !arrived;
    if ((this.mustHandBack && !arrived) || revision <= this.revision) return;
    if (state) this.save(JSON.parse(state), revision);
    else page.send({ again: true });
  }

  /** @param {boolean} erasing */
  async handBack(erasing) {
    if (erasing) await storage.erase();
    const state = this.mustHandBack ? await storage.load() : { tab: {}, files: {} };
    await this.request("POST", "", JSON.stringify(state));
    await this.rerun();
    for (const [id] of Object.values(state.files)) {
      await this.request("PUT", id, await storage.content(id));
      await this.rerun();
    }
  }

  /** @param {State} state @param {number} revision */
  save(state, revision) {
    storage.save(state);
    this.revision = revision;
    const ids = Object.values(state.files).map(([id]) => id);
    this.enqueue(async () => {
      if (revision === this.revision)
        await storage.saveFiles(ids, async (id) => (await this.request("GET", id)).arrayBuffer());
    });
  }

  /** After the run in progress: a reset's empty page must be finished, or old values would return. */
  async rerun() {
    while (!document.querySelector(page.data.atRest)) await pause(20);
    page.send({});
  }

  /** @param {string} method @param {string} file @param {BodyInit} [body] */
  async request(method, file, body) {
    const address = new URL(`../../../../api/work/${this.ticket}?file=${file}`, import.meta.url);
    const response = await fetch(address, { method, body, signal: this.end.signal });
    if (response.status === 507)
      storage.sayOnce("The server has no room for your table just now. It waits in this tab.");
    if (!response.ok) throw new Error(response.statusText);
    return response;
  }

  /** Try a job until it is done, or its session has ended. @param {() => Promise<void>} job */
  enqueue(job) {
    unfinished++;
    jobs = jobs.then(async () => {
      for (let wait = 1000; session === this; wait = Math.min(2 * wait, LONGEST_PAUSE)) {
        try {
          await job();
          break;
        } catch {
          for (let waited = 0; waited < wait && session === this; waited += 100) await pause(100);
        }
      }
      unfinished--;
      showBusy();
    });
  }
}

export default component((root, send) => (data) => {
  page = { root, send, data };
  if (!session || session.ticket !== data.ticket) {
    session?.end.abort();
    session = new Session(data);
  }
  session.update(data);
  showBusy();
});
