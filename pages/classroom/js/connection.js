// The way to the server, over a network that may stall, break or be slept through.

const TOKEN = "regression-lab-token";
/** Milliseconds. The server sends a pulse every 10 seconds. */
const SILENCE = 14000;
const PATIENCE = 6000;

/** @param {string | null} kept */
function orNew(kept) {
  if (kept && /^[0-9a-f]{32}$/.test(kept)) return kept;
  // Unlike randomUUID, this also works on a classroom's plain http page.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function identify() {
  try {
    const token = orNew(localStorage.getItem(TOKEN));
    if (token !== localStorage.getItem(TOKEN)) localStorage.setItem(TOKEN, token);
    return { token, shelf: localStorage };
  } catch {
    // Blocked or full. A tab's name outlasts a reload.
    return { token: (window.name = orNew(window.name)), shelf: null };
  }
}

const identity = identify();
/** The proof that this browser hosts a class, or that an answer is its own. */
const token = identity.token;
/** Where this browser keeps things, or null if it will keep nothing. */
export const shelf = identity.shelf;

/** The server's no, in a sentence. Any other failure is worth trying again. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * One try. It resolves to the reply's JSON, or to a blob if that is what came.
 * @param {string} address @param {object} [body] makes it a POST
 * @returns {Promise<any>}
 */
export async function ask(
  address,
  body,
  { method = body ? "POST" : "GET", patience = PATIENCE } = {},
) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), patience);
  try {
    const reply = await fetch(address, {
      method,
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: request.signal,
    });
    if (reply.headers.get("Content-Type")?.startsWith("text/csv")) return await reply.blob();
    const content = await reply.json();
    if (reply.ok) return content;
    throw new Refusal(content.error, reply.status);
  } finally {
    clearTimeout(timer);
  }
}

/** A pause of about a second, of a random length so that a hall never comes back all at once. */
export function breathe() {
  return new Promise((done) => setTimeout(done, 400 + 1200 * Math.random()));
}

/**
 * Tries until the server answers or refuses for good.
 * @param {string} address @param {object} [body] @param {(why: string) => void} failed
 */
export async function insist(address, body, failed = () => {}) {
  for (let tries = 0; ; tries++) {
    try {
      // A busy server is given longer each time, and not just the same work again.
      return await ask(address, body, { patience: PATIENCE * Math.min(1 + tries / 2, 4) });
    } catch (error) {
      const refused = error instanceof Refusal;
      if (refused && error.status < 500 && ![408, 429].includes(error.status)) throw error;
      failed(refused ? error.message : "");
    }
    await breathe();
  }
}

/**
 * Keeps an event stream open for good. `online` is told each time it opens or is lost.
 * @param {string} address @param {Record<string, (data: any) => void>} handlers
 * @param {(online: boolean) => void} online
 */
export function listen(address, handlers, online) {
  /** @type {EventSource | undefined} */
  let source;
  let heardAt = 0;

  function open() {
    source?.close();
    const mine = (source = new EventSource(address));
    heardAt = Date.now() - SILENCE + PATIENCE;
    mine.onopen = () => online(true);
    mine.onerror = async () => {
      mine.close();
      online(false);
      await breathe();
      if (source === mine) open();
    };
    for (const name of ["pulse", ...Object.keys(handlers)])
      mine.addEventListener(name, ({ data }) => {
        heardAt = Date.now();
        handlers[name]?.(JSON.parse(data));
      });
  }

  // The clock runs on while a phone sleeps, so this also notices a stream that died meanwhile.
  setInterval(() => {
    if (!source || Date.now() - heardAt < SILENCE) return;
    online(false);
    open();
  }, 1000);
  addEventListener("online", () => source && open());
  // A browser gives one site six connections, so a tab that is out of sight gives its own back.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return open();
    source?.close();
    source = undefined;
  });
  open();
}
