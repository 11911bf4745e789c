/** The build gives these. */
declare const WORKER_URL: string;
declare const RELEASE: { version: string; files: string[]; catalogues: Record<string, string> };

declare module "*.wasm" {
  const url: string;
  export default url;
}

interface Window {
  /** index.html asks for the cookie while the scripts load. */
  earlyCookie?: Promise<Response | undefined>;
}

interface Navigator {
  /** Only Safari has it. */
  audioSession?: { type: string };
}
