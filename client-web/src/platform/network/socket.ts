// One WebSocket at a time to the page's own server, watched for silence and opened again whenever it is wanted.
// Browsers delay each socket that follows failed ones, for up to a minute. So after a failure it asks over HTTP until
// the server answers, and only then opens another.
import { askForCookie } from "./cookie";

export interface SocketListener {
  /** Whether to have one at all. */
  wanted(): boolean;
  /** It runs while the socket opens, and `opened` waits for it. */
  prepare(): Promise<void>;
  opened(): void;
  received(frame: Uint8Array): void;
  closed(): void;
  /** Scripts never see the server's pings, so the page sends its own. */
  ping(): void;
  /** After several attempts in a row have failed. It goes on trying while it is wanted. */
  failing(cause: "offline" | "unreachable" | "socket_blocked" | "not_loaded"): void;
}

const beforePing = 4000;
const forAnswer = 4000;
/** To close a socket that is still connecting counts as a failure, and has broken all of Safari's. */
const forHandshake = 20_000;
/** A request that is unanswered for so long may be on a dead connection, so another goes beside it. */
const beforeAskingAgain = 2000;
const failuresBeforeTelling = 4;

export class Socket {
  private socket?: WebSocket;
  private timer = 0;
  private attempt = 0;
  private failedRequests = 0;
  private failedSockets = 0;
  private heardAt = 0;
  private prepared = false;

  constructor(private readonly listener: SocketListener) {
    // A phone that has slept has often lost its socket with no word of it.
    const wake = () => {
      if (!document.hidden && (!this.isOpen || Date.now() - this.heardAt > 500)) this.startAgain();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", () => this.startAgain());
    addEventListener("offline", () => this.startAgain());
  }

  get isOpen(): boolean {
    return this.prepared && this.socket?.readyState === WebSocket.OPEN;
  }

  send(frame: Uint8Array): void {
    if (this.isOpen) this.socket?.send(frame);
  }

  /** Unless one is open, or on its way. */
  open(): void {
    if (!this.socket && this.timer === 0) this.startAgain();
  }

  /** A new connection, in place of one that may be sound. */
  reopen(): void {
    if (!this.isOpen) this.open();
    else if (this.close()) this.connect();
  }

  /** The server has answered as it should, so the next failure is the first. */
  succeeded(): void {
    this.failedSockets = 0;
  }

  fail(): void {
    if (!this.close()) return;
    if (++this.failedSockets >= failuresBeforeTelling && this.failedRequests === 0)
      this.listener.failing("socket_blocked");
    this.after(jittered(Math.min(100 * 2 ** this.failedSockets, 5000)), () => this.poll());
  }

  private startAgain(): void {
    if (this.socket?.readyState !== WebSocket.CONNECTING && this.close()) this.poll();
  }

  private async poll(): Promise<void> {
    const attempt = this.attempt;
    if (!this.listener.wanted()) return void this.close();
    this.listener.prepare().catch(() => {});
    this.after(beforeAskingAgain, () => this.missedAnswer(0));
    const answered = await askForCookie();
    if (attempt !== this.attempt) return;
    if (!answered) return this.missedAnswer(this.failedRequests < 200 && !document.hidden ? 500 : 5000);
    this.close();
    this.failedRequests = 0;
    this.connect();
  }

  private missedAnswer(pause: number): void {
    if (++this.failedRequests % failuresBeforeTelling === 0)
      this.listener.failing(navigator.onLine ? "unreachable" : "offline");
    this.after(jittered(pause), () => this.poll());
  }

  private connect(): void {
    this.after(forHandshake, () => this.fail());
    const preparing = this.listener.prepare().then(
      () => true,
      () => {
        this.listener.failing("not_loaded");
        if (socket === this.socket && this.close()) this.after(beforeAskingAgain, () => this.poll());
      },
    );
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = async () => {
      if (!(await preparing) || socket !== this.socket) return;
      this.prepared = true;
      this.heard();
      this.listener.opened();
    };
    socket.onmessage = ({ data }) => {
      if (!this.prepared) return;
      this.heard();
      this.listener.received(new Uint8Array(data));
    };
    socket.onclose = () => this.fail();
  }

  private heard(): void {
    this.heardAt = Date.now();
    this.after(beforePing, () => {
      this.after(forAnswer, () => this.fail());
      this.listener.ping();
    });
  }

  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, delay);
  }

  /** Ends whatever is under way, and gives whether another socket is wanted. */
  private close(): boolean {
    clearTimeout(this.timer);
    this.timer = 0;
    this.attempt++;
    const socket = this.socket;
    this.socket = undefined;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      this.listener.closed();
    }
    return this.listener.wanted();
  }
}

/** So that a whole server's players do not all return in the same instant. */
function jittered(delay: number): number {
  return delay * (0.5 + Math.random() / 2);
}
