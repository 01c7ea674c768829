/** What Python's worker tells the page. */

type EngineState = "loading" | "ready" | "failed";
/** `cause` names a message in the page, and the other fields fill in its blanks. */
type Fault = { cause: string; file?: string; status?: number; detail?: string };
/** In bytes, with the time so far. */
type Progress = { loaded: number; total: number; ms: number };

type WorkerMessage =
  | ({ type: "progress" } & Progress)
  | { type: "starting" | "ready" | "stored" }
  | { type: "catalogue"; url: string; fault?: Fault }
  | { type: "answer"; text: string }
  | { type: "raised"; traceback: string }
  | { type: "failed"; fault: Fault };
