import type { Clock } from "../../src/core/clock.js";
import type { BindingInterface, PortInfo } from "./binding.js";
import { likelyBridges } from "./ports.js";

/** A device that is not the bridge may be someone's printer. It is tried ever more rarely, in case it gets flashed. */
const FIRST_REST_MS = 2_000;
const LONGEST_REST_MS = 60_000;
/** The kernel lists a port before udev has opened it to its group. */
const SETTLE_MS = 2_000;

function identityOf({ vendorId, productId, serialNumber }: PortInfo): string {
  return `${vendorId}:${productId}:${serialNumber}`;
}

/** Decides which ports are worth opening. */
export class PortFinder {
  private listed: readonly PortInfo[] = [];
  /** When each of them was first listed. */
  private appearedAt = new Map<string, number>();
  /** The USB device that last answered, to be known again under any name. */
  private bridge: string | null = null;
  private readonly resting = new Map<string, { readonly until: number; readonly ms: number }>();

  /** `named` is the user's choice of port, or null to look for one. */
  constructor(
    private readonly ports: BindingInterface,
    private readonly named: string | null,
    private readonly clock: Clock,
  ) {}

  /** Whether a device is plugged in that is being left alone for now. */
  get hasResting(): boolean {
    return this.resting.size > 0;
  }

  /** The likeliest first. */
  async candidates(): Promise<string[]> {
    this.listed = await this.ports.list().catch(() => []);
    const paths = this.listed.map(({ path }) => path);
    this.appearedAt = new Map(paths.map((path) => [path, this.appearedAt.get(path) ?? this.clock.now()]));
    for (const path of this.resting.keys()) if (!paths.includes(path)) this.resting.delete(path);
    if (this.named !== null && paths.includes(this.named)) return [this.named];
    const known = this.listed.filter((port) => identityOf(port) === this.bridge);
    const others = this.named === null ? likelyBridges(this.listed) : [];
    const found = [...new Set([...known, ...others])]
      .map(({ path }) => path)
      .filter((path) => (this.resting.get(path)?.until ?? 0) <= this.clock.now());
    return this.named === null ? found : [...found, this.named];
  }

  /** Whether the port is so new that a failure to open it says nothing yet. */
  isSettling(path: string): boolean {
    return this.clock.now() - (this.appearedAt.get(path) ?? -Infinity) < SETTLE_MS;
  }

  noteBridge(path: string): void {
    const port = this.listed.find((listed) => listed.path === path);
    if (port) this.bridge = identityOf(port);
    this.resting.delete(path);
  }

  noteStranger(path: string): void {
    if (path === this.named) return;
    const ms = Math.min(LONGEST_REST_MS, 2 * (this.resting.get(path)?.ms ?? FIRST_REST_MS / 2));
    this.resting.set(path, { until: this.clock.now() + ms, ms });
  }
}
