// What a student has seen and answered, kept in this browser.

/** @typedef {{variant: number, answer: any, right: boolean}} Attempt the latest at a question */
/** @typedef {{last: string, seen: Record<string, boolean>, answers: Record<string, Attempt>}} Work */

const VERSION = 1;

export class Progress {
  /** @param {string} name each course or lecture has its own */
  constructor(name) {
    this.key = `regression-lab:${name}:${VERSION}`;
    /** Why nothing is being kept, if that is so. */
    this.problem = "";
    /** @type {Work} */
    this.work = { last: "", seen: {}, answers: {} };
    this.read();
  }

  /** Another tab may have moved on. While saving fails, what is in memory is the newer. */
  read() {
    if (this.problem) return this.work;
    try {
      const { last, seen, answers } = JSON.parse(localStorage.getItem(this.key) ?? "{}") ?? {};
      this.work = { last: String(last ?? ""), seen: bare(seen), answers: bare(answers) };
    } catch (error) {
      if (!(error instanceof SyntaxError)) this.problem = "This browser allows no storage";
    }
    return this.work;
  }

  /** @param {(work: Work) => void} edit */
  change(edit) {
    edit(this.read());
    try {
      localStorage.setItem(this.key, JSON.stringify(this.work));
      this.problem = "";
    } catch {
      this.problem ||= "This browser’s storage is full or turned off";
    }
  }

  get warning() {
    return this.problem && `${this.problem}, so your progress lasts only while this page is open.`;
  }

  /** @param {string} id @param {boolean} detour if so, the place to continue from stays */
  visit(id, detour = false) {
    this.change((work) => {
      work.seen[id] = true;
      if (!detour) work.last = id;
    });
  }

  /** @param {string} id @param {Attempt} attempt */
  record(id, attempt) {
    this.change((work) => (work.answers[id] = attempt));
  }

  clear() {
    this.change((work) => Object.assign(work, { last: "", seen: bare(), answers: bare() }));
  }
}

/** Without a prototype, so that a step may be called "constructor". @param {object} [entries] */
function bare(entries) {
  return Object.assign(Object.create(null), entries);
}
