// An export's steps, which export.py has compressed since many hosts, and file://, do not.

/** @param {(path: string) => Promise<any>} load @returns {import("./walk.js").FetchStep} */
export function unpacked(load) {
  return async (id, variant) => {
    const text = atob(await load(variant ? `${id}.more.js` : `${id}.js`));
    const zipped = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
    const stream = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
    const variants = await new Response(stream).json();
    return variants[Math.max(variant - 1, 0) % variants.length];
  };
}
