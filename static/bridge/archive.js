/** Past games in IndexedDB: one entry for each seed, with Python's summary beside the record. */

import { openDB, unwrap } from "idb";

const GAMES = "games";
const BY_DATE = "by-date";

/**
 * In one transaction, writes each entry whose seed still has what `over` expects. Gives what each had.
 * @param {Requests["WriteArchive"]} request
 */
export function swap({ entries, over }) {
  return withDatabase(async (database) => {
    // By default a browser may report success before the disk has it, and the outbox trusts this.
    const { store, done } = database.transaction(GAMES, "readwrite", { durability: "strict" });
    const swaps = entries.map(async (entry, index) => {
      // Most entries are new, and one request adds those in half the time of a look and a write.
      if (over[index] === null && (await isAdded(unwrap(store).add(entry)))) return null;
      const stored = await store.get(entry.record.seed);
      const text = stored === undefined ? null : JSON.stringify(stored);
      if (text === over[index]) await store.put(entry);
      return text;
    });
    const [found] = await Promise.all([Promise.all(swaps), done]);
    return found;
  });
}

/**
 * @param {IDBRequest} adding
 * @returns {Promise<boolean>} false if it failed, as it does when the seed already has an entry
 */
function isAdded(adding) {
  return new Promise((resolve) => {
    adding.onsuccess = () => resolve(true);
    adding.onerror = (event) => {
      resolve(false);
      if (adding.error?.name !== "ConstraintError") return;
      // Otherwise the whole transaction would fail.
      event.preventDefault();
      event.stopPropagation();
    };
  });
}

/** @param {Requests["ReadArchive"]} request */
export function read({ after, most }) {
  return withDatabase(async (database) => {
    const range = after ? IDBKeyRange.lowerBound(after, true) : null;
    return database.getAllFromIndex(GAMES, BY_DATE, range, most);
  });
}

/** How many entries have a date, and how many there are in all. */
export function count() {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(GAMES);
    const [dated, all] = await Promise.all([store.index(BY_DATE).count(), store.count(), done]);
    return [dated, all];
  });
}

/** @param {Requests["ClearArchive"]} request */
export function clear({ seeds }) {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(GAMES, "readwrite");
    await Promise.all([...(seeds?.map((seed) => store.delete(seed)) ?? [store.clear()]), done]);
  });
}

/**
 * Connects for each request, as browsers drop idle connections. Safari also loses the process
 * behind them, and restarts it only once a request has failed: hence the second try.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function withDatabase(work, tries = 2) {
  try {
    const database = await connect();
    return await work(database).finally(() => database.close());
  } catch (error) {
    if (tries > 1) return withDatabase(work, tries - 1);
    throw error;
  }
}

function connect() {
  return openDB("chicago-dice", 2, {
    upgrade(database, oldVersion, _newVersion, transaction) {
      if (oldVersion === 0) database.createObjectStore(GAMES, { keyPath: "record.seed" });
      transaction.objectStore(GAMES).createIndex(BY_DATE, ["record.started", "record.seed"]);
    },
  });
}
