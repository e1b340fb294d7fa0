// What index.html defines, and what the build writes as release.js.
declare const KIOSK: boolean;
declare const PROGRAM: Promise<Response>;
declare function halt(message: string, label?: string, action?: () => void): void;
declare function say(key: string): string; // `WORDS` in words.py
declare function speak(tags: string[]): void;
declare function unloaded(): void;

/** A kind and its fields, as `page.py` and `events.py` read them. */
type GameEvent = [string, ...unknown[]];
type Send = (event: GameEvent, at?: number) => void;

/** `Page` in page.py. */
interface Page {
  turns: number;
  kiosk: boolean;
  logo: string;
  has_chores: boolean;
  step(events: string, steady: number, wall: number): number;
  settle_in(): void;
  run_store(): void;
  describe(): void;
  unattended(): boolean;
}

/** TypeScript's own types for a worker cannot be loaded beside those for a page. */
interface ServiceScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: ServiceEvent) => void): void;
}
interface ServiceEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
