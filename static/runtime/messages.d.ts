/** What Python's worker tells the page. */

type EngineState = "loading" | "ready" | "failed";
/** `cause` names a message in the page, and the other fields fill in its blanks. */
type Fault = { cause: string; file?: string; status?: number; detail?: string };
/** In bytes, with the time so far. */
type Progress = { loaded: number; total: number; ms: number };

type WorkerMessage =
  | ({ type: "progress" } & Progress)
  | { type: "starting" | "ready" | "stored" }
  | { type: "downloading"; url: string }
  // `sent` is the file as the host sent it, not yet unpacked or checked.
  | { type: "downloaded"; url: string; sent: ArrayBuffer }
  | { type: "catalogue"; url: string; fault?: Fault }
  | { type: "answer"; text: string }
  | { type: "raised"; traceback: string }
  // `lacks` names the rest of the wasm, if a call has trapped for want of it.
  | { type: "failed"; fault: Fault; lacks?: string };

/** What the page tells the worker, besides a question, which is text. */
type Order = {
  order?: "take" | "store" | "fetch-rest";
  catalogue?: SiteFile;
  // With "take": by url, what earlier workers downloaded.
  downloaded?: Map<string, ArrayBuffer>;
};
