// What scripts/finish.js fills in.

/** The script of the page's program, and of each worker. */
declare const SCRIPTS: Record<string, string>;
/** The page's WebAssembly, already on its way. */
declare const pageModule: Promise<Response>;
/** By language: its file of messages, the first screen's messages, and its name for itself. */
declare const MESSAGE_FILES: Record<string, string>;
declare const FIRST_MESSAGES: Record<string, string>;
declare const LANGUAGE_NAMES: Record<string, string>;
/** The chosen language's file, already on its way. */
declare const messageFile: Promise<Response>;
/** On a later visit, the database of photos, already being opened. */
declare const earlyDatabase: Promise<IDBDatabase> | undefined;
/** The Models screen's style sheet, and its messages by language. */
declare const MODELS_STYLES: string;
declare const MODELS_MESSAGES: Record<string, string>;
/** A worker's WebAssembly, or the Models screen's. */
declare const WASM: string;
/** The file of the network that reads scripts other than Latin. */
declare const MULTISCRIPT_NETWORK: string;
/** Each file's integrity hash, a hash of them all, and the files that may come after the page. */
declare const RELEASE: { version: string; files: Record<string, string>; later: string[] };

/** A worker's glue, from wasm-bindgen. */
declare module "program" {
  export default function start(options: { module_or_path: string }): Promise<unknown>;
  export function handle(
    request: unknown,
    report: (progress: number[]) => void,
  ): Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>;
}
