/** Does as much of the bridge's job as a visit needs, with no page. Its seeds follow its clock. */

import { sha256 } from "../site/names.js";

export class Tab {
  #call;
  #state = "";
  #skip = {};
  /** @type {string[]} */
  #drawn = [];
  /** @type {Map<string, string>} entries as JSON, by seed */
  #archive = new Map();
  /** @type {object[]} */
  #timers = [];
  /** @type {{name: string, content: Buffer}[]} the first is the one that Python writes */
  #files = [{ name: "", content: Buffer.alloc(0) }];
  world = {
    now_ms: Date.UTC(2026, 11, 25),
    minutes_east: -300,
    build: "rehearsal",
    address: "https://example.org/",
    fragment: "",
    /** @type {Record<string, string>} */
    stored: {},
    language: "en",
    reduced_motion: false,
    is_installed: false,
    more_events: false,
    is_hidden: false,
    has_dialog: false,
    is_framed: false,
  };

  constructor(/** @type {(question: string) => string} */ call, language = "en") {
    this.world.language = language;
    this.#call = call;
  }

  open(/** @type {string} */ fragment) {
    [this.#state, this.#timers, this.world.fragment] = ["", [], fragment];
    return this.send({ type: "Navigated" });
  }

  /** Of several controls with this action, the last, unless a value is given. */
  click(/** @type {string} */ action, /** @type {string | undefined} */ value = undefined) {
    value ??= /^[^>]*value="([^"]*)/.exec(this.#after(`data-action="${action}"`))?.[1] ?? "";
    return this.send({ type: "Clicked", action, value });
  }

  /** Clicks a control that writes a file, and gives its text. */
  download(/** @type {string} */ action) {
    return `${this.click(action).#files[0]?.content}`;
  }

  choose(/** @type {string} */ action, /** @type {Buffer[]} */ contents) {
    const first = this.#files.length;
    const names = contents.map((_, number) => `${number % 2 ? "Zoë" : "李明"} ${number}.json`);
    this.#files.push(...contents.map((content, number) => ({ name: `${names[number]}`, content })));
    const sizes = contents.map(({ length }) => length);
    return this.send({ type: "FilesChosen", action, first, names, sizes });
  }

  close() {
    return this.send({ type: "DialogClosed", name: this.#last('<dialog id="') });
  }

  /** Opens a dialog, and closes it. */
  look(/** @type {string} */ action) {
    return this.click(action).close();
  }

  giveNames(/** @type {string} */ first, /** @type {string} */ second) {
    return this.submit({ "seat-0": first, "seat-1": second });
  }

  submit(/** @type {Record<string, string>} */ fields) {
    return this.send({ type: "Submitted", action: this.#last('<form name="'), fields });
  }

  roll() {
    return this.send({ type: "Thrown", seat: Number(this.#last('data-throws="')) });
  }

  play() {
    for (let rolls = 0; this.#last('data-phase="') !== "over"; rolls++) {
      if (rolls > 200) throw new Error("A game in the rehearsal does not end.");
      this.roll();
    }
    for (const event of this.#timers.splice(0)) this.send(event);
    return this;
  }

  lastLink(/** @type {string} */ kind) {
    return `#${kind}=${this.#last(`#${kind}=`).replaceAll("&amp;", "&")}`;
  }

  /** The markup that followed this text when it was last drawn. */
  #after(/** @type {string} */ text) {
    const html = this.#drawn.findLast((each) => each.includes(text));
    if (!html) throw new Error(`The rehearsal looked for ${text}, and the game has drawn none.`);
    return html.slice(html.lastIndexOf(text) + text.length);
  }

  /** The first word of that. */
  #last(/** @type {string} */ text) {
    return `${/[^"<\s]*/.exec(this.#after(text))}`;
  }

  send(/** @type {object} */ first) {
    const queue = [first];
    for (const event of queue) {
      this.world.now_ms += 1234;
      const { state, effects, skip } = this.#ask(event);
      [this.#state, this.#skip] = [state, skip];
      for (const effect of effects) queue.push(...(this.#perform(effect) ?? []));
    }
    return this;
  }

  /** @returns {{state: string, effects: object[], skip: object}} */
  #ask(/** @type {object} */ event, skip = this.#skip) {
    const question = { event, state: this.#state, world: { ...this.world, ...skip } };
    const answer = JSON.parse(this.#call(JSON.stringify(question)));
    return answer.effects ? answer : this.#ask(event, {});
  }

  /** @returns {object[] | undefined} the events that it leads to */
  #perform(/** @type {any} */ effect) {
    const { type } = effect;
    if (type === "Draw") this.#drawn.push(effect.html);
    if (type === "Store" && effect.key !== "preview") this.world.stored[effect.key] = effect.text;
    if (type === "Forget") delete this.world.stored[effect.key];
    if (type === "SetFragment") this.world.fragment = effect.fragment;
    if (type === "Send" || (type === "SendLater" && !effect.ms)) return [effect.event];
    if (type === "SendLater") this.#timers.push(effect.event);
    if (type === "DrawSeed") {
      return [{ ...effect, type: "SeedDrawn", seed: sha256(`${this.world.now_ms}`).slice(32) }];
    }
    return this.#onArchive(effect) ?? this.#onFiles(effect);
  }

  /** @returns {object[] | undefined} */
  #onArchive(/** @type {any} */ effect) {
    const { type, ticket } = effect;
    if (type === "WriteArchive") {
      const found = effect.entries.map((/** @type {any} */ entry, /** @type {number} */ place) => {
        const held = this.#archive.get(entry.record.seed) ?? null;
        if (held === effect.over[place])
          this.#archive.set(entry.record.seed, JSON.stringify(entry));
        return held;
      });
      return [{ ...effect, type: "ArchiveWritten", found }];
    }
    if (type === "ClearArchive") {
      for (const seed of effect.seeds ?? [...this.#archive.keys()]) this.#archive.delete(seed);
      return [{ type: "ArchiveCleared", ticket }];
    }
    if (type !== "ReadArchive") return undefined;
    const all = [...this.#archive.values()].map((text) => JSON.parse(text));
    const start = all.findIndex(({ record }) => record.seed === effect.after?.[1]) + 1;
    const entries = all.slice(start, start + effect.most);
    return [
      { type: "ArchiveRead", ticket, entries, dated_games: all.length, all_games: all.length },
    ];
  }

  /** @returns {object[] | undefined} */
  #onFiles(/** @type {any} */ effect) {
    const { type, ticket } = effect;
    const file = this.#files[effect.number];
    if (type === "Write" && file) {
      const kept = effect.afresh ? [] : [file.content];
      file.content = Buffer.concat([...kept, Buffer.from(effect.text)]);
    }
    if (type === "ReadFile") {
      const base64 = file?.content.subarray(effect.start, effect.end).toString("base64");
      return [{ type: "FileRead", ticket, base64 }];
    }
    if (type !== "ReadSmallFiles") return undefined;
    const files = this.#files.slice(effect.first, effect.end).map(({ name, content }) => ({
      name,
      size: content.length,
      base64: content.toString("base64"),
    }));
    return [{ type: "SmallFilesRead", ticket, files }];
  }
}
