/** Work that is over sooner than this shows no progress. */
const REFRESH_MS = 250;
const CLEAR_LINE = "\r\x1b[K";

/** One line on a terminal that says how far the work is. Where standard error is no terminal it says nothing. */
export class ProgressLine {
  private readonly timer: NodeJS.Timeout | undefined;
  private isDue = false;
  private isShown = false;

  constructor(private readonly text: () => string) {
    if (!process.stderr.isTTY) return;
    this.timer = setInterval(() => {
      this.isDue = true;
      this.show();
    }, REFRESH_MS).unref();
  }

  /** Keeps the line below whatever `write` prints. */
  around<T>(write: () => T): T {
    this.clear();
    const written = write();
    this.show();
    return written;
  }

  stop(): void {
    clearInterval(this.timer);
    this.clear();
  }

  private show(): void {
    if (this.isDue) process.stderr.write(CLEAR_LINE + this.text());
    this.isShown = this.isDue;
  }

  private clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.isShown = false;
  }
}
