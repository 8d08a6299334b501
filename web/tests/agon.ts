// A real `agon serve` with a home of its own, and the machine's own browsers.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

const ROOT = resolve(import.meta.dirname, "../..");
const BINARY = resolve(
  process.env.AGON ?? join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/agon"),
);

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(":");
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath(["chromium", "chromium-browser", "google-chrome"]),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/** Playwright turns off updates and telemetry itself. Without DNS, nothing else can call out. */
export const firefoxOptions = {
  executablePath: process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]),
  firefoxUserPrefs: {
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": false,
  },
};

export function repositoryFile(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

export class Agon {
  url = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "agon-web-"));
  private readonly options = {
    cwd: this.folder,
    env: {
      ...process.env,
      AGON_HOME: join(this.folder, "home"),
      AGON_PROBLEMS: "",
      LC_ALL: "C.UTF-8",
    },
  };
  private server: ChildProcess | undefined;
  private readonly helpers: ChildProcess[] = [];

  write(name: string, content: string): void {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content);
  }

  /** A problem in `./problems`, whose one hidden test is like its sample. */
  writeSum(id: string, manifest = ""): void {
    this.write(
      `problems/${id}/problem.toml`,
      `title = "Sum"\ntime_limit = "5s"\nmemory_limit = "256MiB"\n${manifest}`,
    );
    const files = {
      "samples/1.in": "1 2",
      "samples/1.out": "3",
      "tests/1.in": "20 22",
      "tests/1.out": "42",
    };
    for (const [name, text] of Object.entries(files))
      this.write(`problems/${id}/${name}`, `${text}\n`);
  }

  start(port = "0", flags: string[] = []): Promise<void> {
    return this.serve(["serve", "--port", port, ...flags]);
  }

  /** Makes its folder a class, and serves that. Gives the coach's password. */
  async startClass(flags: string[] = []): Promise<string> {
    const made = execFileSync(BINARY, ["class", "init", ".", "--json"], this.options);
    await this.serve(["class", "serve", ".", "--listen", "127.0.0.1:0", ...flags]);
    return JSON.parse(String(made)).password;
  }

  /** Gives its address. */
  async startNats(): Promise<string> {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), "close");
    const words = ["nats-config", "nats", "--listen", `127.0.0.1:${port}`, "--json"];
    const { file, url } = JSON.parse(String(execFileSync(BINARY, words, this.options)));
    this.startHelper("/usr/sbin/nats-server", ["-c", file]);
    return url;
  }

  startWorker(url: string, name: string): void {
    this.startHelper(BINARY, ["worker", "--nats", url, "--name", name, "--languages", "python"]);
  }

  private startHelper(program: string, words: string[]): void {
    this.helpers.push(spawn(program, words, { ...this.options, stdio: "ignore" }));
  }

  private async serve(words: string[]): Promise<void> {
    const server = spawn(BINARY, words, {
      ...this.options,
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.server = server;
    for await (const line of createInterface(server.stdout)) {
      this.url = line.replace(/\/$/, "");
      return;
    }
    throw new Error(`${BINARY} serve did not start`);
  }

  /** Starts it again at the same address, after `kill`. */
  restart(): Promise<void> {
    return this.start(new URL(this.url).port);
  }

  /** Empties the record, and keeps the cache. */
  forget(): void {
    rmSync(join(this.folder, "home/data"), { recursive: true, force: true });
  }

  async kill(): Promise<void> {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
    this.server = undefined;
  }

  async remove(): Promise<void> {
    await this.kill();
    for (const helper of this.helpers) if (helper.kill("SIGKILL")) await once(helper, "exit");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
