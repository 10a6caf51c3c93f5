// What crates/wasm exports. web/build writes the module, and the Rust says what each does.

export default function init(from: { module_or_path: Promise<WebAssembly.Module> }): Promise<unknown>;
export function initSync(from: { module: WebAssembly.Module }): unknown;
export function needsLibrary(path: string): boolean;
export function words(lang: string): string;
export function answer(
  browser: object,
  path: string,
  body: Uint8Array | undefined,
  reading: string | undefined,
  lang: string,
): string;
export function supply(name: string, file: Uint8Array): void;
export function failure(job: string, cause: string): string;
export function bench(): string;

export class Room {
  constructor(browser: object, token: string, lang: string, work: (job?: string) => void);
  game(): string;
  step(request: string | undefined, answers: string[]): string[];
  wait(): number | undefined;
}

export class Engine {
  static create(game: string): Engine;
  run(job: string, deliver: (answer: string) => void): void;
}
