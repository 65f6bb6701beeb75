// What scripts/host/export/web.lua and Emscripten give the page.

/** Files that travel together: joined, deflated, and cut into scripts. */
interface Bundle {
  stage: "title" | "play" | "later";
  files: [name: string, size: number][];
  pieces: string[];
  deflated: boolean;
}

interface Manifest {
  id: string;
  /** Emscripten's script, which declares `createEngine`. */
  glue: string;
  arguments: string[];
  bundles: Bundle[];
}

/** What the engine may ask of the page. */
interface Page {
  ask(request: string): string | undefined;
  copy(text: string): void;
  hasGpu(): boolean;
  isFullscreen(): boolean;
  kindOf(path: string): number;
  setFullscreen(fullscreen: boolean): void;
  show(frame: ImageData): void;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** Only newer browsers have it. */
interface Uint8ArrayConstructor {
  fromBase64?(base64: string): Bytes;
}

/** A file or folder of Emscripten's filesystem in memory. */
interface FileNode {
  mode: number;
  contents: Bytes;
  usedBytes: number;
  node_ops: { mknod(folder: FileNode, name: string, mode: number, device: 0): FileNode };
}

interface Files {
  root: FileNode;
  filesystems: { NODEFS: object };
  chdir(path: string): void;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  mount(type: object, options: object, path: string): void;
  readFile(path: string): Bytes;
  readdir(path: string): string[];
  rename(from: string, to: string): void;
  rmdir(path: string): void;
  stat(path: string): { ino: number; mode: number; size: number };
  unlink(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

interface Engine {
  FS: Files;
  allocateUTF8(text: string): number;
  callMain(words: string[]): void;
  _free(pointer: number): void;
  _mw_page_drop(path: number): void;
  _mw_page_frame(): number;
  _mw_page_paste(text: number): void;
  _mw_page_set_hidden(hidden: boolean): void;
}

declare function createEngine(settings: object): Promise<Engine>;

declare var receivePiece: (name: string, base64: string) => void;

// In scope in imports.js.
declare const Module: { page: Page };
declare const HEAPU8: Bytes;
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: object): void;
declare function allocateUTF8(text: string): number;
declare function UTF8ToString(pointer: number): string;
