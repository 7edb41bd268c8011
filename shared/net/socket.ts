import { ROOT } from "shared/device/address";
import type {
  Command,
  DoneFrame,
  Hello,
  PatchFrame,
  PingFrame,
  RefusedFrame,
  ViewFrame,
} from "shared/protocol";
import { offline, Refusal, roomPath } from "./api";
import { patched } from "./patch";

// The server sends something every 4 s, so this is two missed pings.
const SILENCE_MS = 8800;

interface Listener {
  heard(frame: ViewFrame | PingFrame): void;
  /** `silently` when nothing was heard for too long, as after a phone's sleep. */
  lost(silently: boolean): void;
}

/** One attempt at a websocket, from its opening to its loss. */
export class Socket {
  private socket: WebSocket;
  private silence = 0;
  private lastId = 0;
  private lastView: ViewFrame | undefined;
  private waiting = new Map<unknown, (refusal?: Refusal) => void>();

  constructor(
    code: string,
    hello: Hello,
    private listener: Listener,
  ) {
    const origin = location.origin.replace(/^http/, "ws");
    this.socket = new WebSocket(`${origin}${ROOT}/api${roomPath(code, "/live")}`);
    this.socket.onopen = () => this.socket.send(JSON.stringify({ ...hello, patches: true }));
    this.socket.onmessage = (message) => this.hear(JSON.parse(message.data));
    this.socket.onclose = () => this.lose(false);
    this.expectNews();
  }

  send(command: Command): Promise<void> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.waiting.set(id, (refusal) => (refusal ? reject(refusal) : resolve()));
      this.socket.send(JSON.stringify({ id, command }));
    });
  }

  close(): void {
    clearTimeout(this.silence);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    for (const settle of this.waiting.values()) settle(offline("change"));
    this.waiting.clear();
  }

  private hear(message: ViewFrame | PatchFrame | PingFrame | DoneFrame | RefusedFrame): void {
    this.expectNews();
    const frame = message.type === "patch" ? this.whole(message) : message;
    if (!frame) {
      // The next socket begins with a whole view.
      this.lose(false);
      return;
    }
    if (frame.type === "view") this.lastView = frame;
    if (frame.type === "view" || frame.type === "ping") {
      this.listener.heard(frame);
      return;
    }
    const problem = frame.type === "refused" ? frame.error : undefined;
    this.waiting.get(frame.id)?.(problem && new Refusal(problem.code, problem.message, problem.player));
    this.waiting.delete(frame.id);
  }

  private whole({ patch }: PatchFrame): ViewFrame | undefined {
    try {
      return this.lastView && patched(this.lastView, patch);
    } catch {
      return undefined;
    }
  }

  private expectNews(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.lose(true), SILENCE_MS);
  }

  private lose(silently: boolean): void {
    this.close();
    this.listener.lost(silently);
  }
}
