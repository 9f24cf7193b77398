// Sealed files in IndexedDB. All tabs share it, so each keeps its own copies, under [tab, file].

const DATABASE = "regression-lab";
const STORE = "files";
const LIFETIME = 7 * 24 * 3600 * 1000;

/**
 * Do something in one transaction, and give its request's result once that is on the disk.
 * @param {(store: IDBObjectStore) => IDBRequest} act @returns {Promise<any>}
 */
function transact(act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(STORE).createIndex("used", "used");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, "readwrite");
        const request = act(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

const ofTab = (/** @type {string} */ tab) => IDBKeyRange.bound([tab], [tab, []]);

/** @param {string} tab @param {string} file @param {ArrayBuffer} content */
export const put = (tab, file, content) =>
  transact((store) => store.put({ content, used: Date.now() }, [tab, file]));

/** @param {string} tab @param {string} file @returns {Promise<ArrayBuffer | undefined>} */
export const get = async (tab, file) =>
  (await transact((store) => store.get([tab, file])))?.content;

/** Delete a tab's other files. @param {string} tab @param {string[]} files */
export async function keepOnly(tab, files) {
  for (const key of await transact((store) => store.getAllKeys(ofTab(tab))))
    if (!files.includes(key[1])) await transact((store) => store.delete(key));
}

/** Delete what closed tabs have left behind. */
export async function sweep() {
  if (!(await indexedDB.databases()).some(({ name }) => name === DATABASE)) return;
  const old = IDBKeyRange.upperBound(Date.now() - LIFETIME);
  for (const key of await transact((store) => store.index("used").getAllKeys(old)))
    await transact((store) => store.delete(key));
}
