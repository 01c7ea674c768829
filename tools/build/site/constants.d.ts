/** The constants that the build fills in, wherever a script in `static/` names them. */

/** `sha256`, `size` and `type` describe the content once unpacked. */
type SiteFile = { url: string; sha256: string; size: number; packedSize: number; type: string };
/** The host has `core` and `rest`, and the device joins them into `wasm`. */
type Runtime = Record<"wasm" | "core" | "rest" | "glue" | "library", SiteFile> & {
  /** So much of the memory, from its start, never changes. The core lacks some tables there. */
  constantBytes: number;
};
type Bytes = Uint8Array<ArrayBuffer>;

/** What the page says without Python, in one language. `parts` has their HTML by id. */
type Words = Record<"tag" | "direction" | "script" | "title" | "table", string> & {
  parts: Record<string, string>;
  catalogue: SiteFile | null;
};

/** A language whose words have come. `decide` shows them, or says that it could not be loaded. */
type Offer = { catalogue: SiteFile | null; decide: (isTaken: boolean) => void };

/** By tag, the script that brings a language's `Words`. */
declare const LANGUAGES: Record<string, string>;
declare const RUNTIME: Runtime;
declare const WORKER_SCRIPT: string;
/** `files` is all but the runtime. `links` has the address under which each file with a fixed name is stored. */
declare const SITE: {
  build: string;
  page: string;
  files: SiteFile[];
  links: Record<string, string>;
};
