// The life of a widget inside Streamlit: mounted once, updated on each run, drawn once a frame.

/**
 * @typedef {object} Mount what Streamlit passes to a component
 * @property {HTMLElement} parentElement
 * @property {any} data
 * @property {(name: string, value: unknown) => void} setStateValue
 */
/** @typedef {{update: (data: any) => void, draw: (now: number) => void}} View */

export class Host {
  /** @param {Mount} mount @param {(host: Host) => View} create */
  constructor(mount, create) {
    this.mount = mount;
    this.root = document.createElement("div");
    this.root.className = "lab";
    mount.parentElement.append(this.root);
    /** True from the first move of a gesture until its result is sent. */
    this.busy = false;
    /** @type {{stamp?: number}} what the server has not yet confirmed */
    this.unconfirmed = {};
    this.frame = 0;
    this.view = create(this);
  }

  /** Whether the server's values are at least as new as the student's, and so safe to show. */
  get settled() {
    return !this.busy && this.unconfirmed.stamp === undefined;
  }

  /** @param {Mount} mount */
  update(mount) {
    this.mount = mount;
    if (mount.data.stamp === this.unconfirmed.stamp) this.unconfirmed = {};
    this.view.update(mount.data);
    this.redraw();
  }

  /** Report the end of a gesture. @param {object} change */
  send(change) {
    this.busy = false;
    this.unconfirmed = { ...this.unconfirmed, ...change, stamp: Math.random() };
    this.mount.setStateValue("change", this.unconfirmed);
  }

  redraw() {
    this.frame ||= requestAnimationFrame((now) => {
      this.frame = 0;
      if (this.root.isConnected) this.view.draw(now);
    });
  }
}

/** A Streamlit component from a function that builds its view. @param {(host: Host) => View} create */
export function widget(create) {
  /** @type {WeakMap<HTMLElement, Host>} */
  const hosts = new WeakMap();
  return (/** @type {Mount} */ mount) => {
    const host = hosts.get(mount.parentElement) ?? new Host(mount, create);
    hosts.set(mount.parentElement, host);
    host.update(mount);
  };
}

/** An array packed by `mount.pack`. @param {string} packed @returns {number[]} */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return Array.from(new Float64Array(bytes.buffer));
}

/** @param {Record<string, string>} packed @returns {Record<string, number[]>} */
export function unpackAll(packed) {
  return Object.fromEntries(Object.entries(packed).map(([name, series]) => [name, unpack(series)]));
}
