/** Past games in IndexedDB: one entry for each seed, with Python's summary beside the record. */

import { openDB } from "idb";

const GAMES = "games";
const BY_DATE = "by-date";

/**
 * Connects for each request, as browsers drop idle connections. Safari also loses the process
 * behind them, and restarts it only once a request has failed: hence the second try.
 * @type {<T>(work: (database: import("idb").IDBPDatabase) => Promise<T>, tries?: number) => Promise<T>}
 */
async function connected(work, tries = 2) {
  try {
    const database = await openDB("chicago-dice", 2, {
      upgrade(old, version, _next, transaction) {
        if (!version) old.createObjectStore(GAMES, { keyPath: "record.seed" });
        transaction.objectStore(GAMES).createIndex(BY_DATE, ["record.started", "record.seed"]);
      },
    });
    return await work(database).finally(() => database.close());
  } catch (error) {
    if (tries > 1) return connected(work, tries - 1);
    throw error;
  }
}

/** In one transaction, writes each entry whose place holds just what `over` says. */
export const swap = (/** @type {Effects["WriteArchive"]} */ { entries, over }) =>
  connected(async (database) => {
    // By default a browser may report success before the disk has it, and the outbox trusts this.
    const { store, done } = database.transaction(GAMES, "readwrite", { durability: "strict" });
    const swaps = entries.map(async (entry, at) => {
      const found = JSON.stringify(await store.get(entry.record.seed)) ?? null;
      if (found === over[at]) await store.put(entry);
      return found;
    });
    const [found] = await Promise.all([Promise.all(swaps), done]);
    return { found };
  });

export const read = (/** @type {Effects["ReadArchive"]} */ { after, most }) =>
  connected(async (database) => {
    const { store, done } = database.transaction(GAMES);
    const dated = store.index(BY_DATE);
    const batch = dated.getAll(after && IDBKeyRange.lowerBound(after, true), most);
    const counts = Promise.all(after ? [] : [dated.count(), store.count()]);
    const [entries, [dated_games, all_games]] = await Promise.all([batch, counts, done]);
    return { entries, dated_games, all_games };
  });

export const clear = () => connected((database) => database.clear(GAMES));
