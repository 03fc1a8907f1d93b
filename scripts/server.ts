import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";

export interface RunningServer {
  url: string;
  process: ChildProcess;
  /** All that it has printed, errors apart from the rest. */
  printed: { output: string; errors: string };
  /** Gives its exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Waits until a process that serves has printed its address. */
export async function whenServing(child: ChildProcess): Promise<RunningServer> {
  const printed = { output: "", errors: "" };
  const closed = once(child, "close");
  child.stderr!.on("data", (chunk) => (printed.errors += chunk));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout!.on("data", (chunk) => {
      const [found] = /http:\S+(?=\s)/.exec((printed.output += chunk)) ?? [];
      if (found) resolve(found);
    });
    void closed.then(() => reject(new Error(`The server did not start: ${printed.errors}`)));
  });
  async function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    child.kill(signal);
    return (await closed)[0];
  }
  return { url, process: child, printed, stop };
}

/** Starts a built `icejump` command on a free port of loopback. It never sees the caller's own DATABASE_URL. */
export function startServer(
  command: string,
  words: readonly string[],
  { env = {}, execArgv = [] }: { env?: Record<string, string>; execArgv?: string[] } = {},
): Promise<RunningServer> {
  const options = { silent: true, execArgv, env: { ...process.env, DATABASE_URL: "", ...env } };
  return whenServing(fork(command, ["--port", "0", ...words], options));
}
