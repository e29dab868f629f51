// `node on-windows.js STACK_MB SCRIPT [ARGUMENT]...` runs a script on Windows as Linux would.
//
// There the main thread's stack is fixed in node.exe, so the script gets a worker thread.

const fs = require("fs");
const path = require("path");
const { Worker, isMainThread } = require("worker_threads");

/** The functions through which solutions open `/dev/stdin`. */
const OPENERS = ["open", "openSync", "readFile", "readFileSync", "existsSync", "statSync"];

function startWorker() {
  const [stack, ...argv] = process.argv.slice(2);
  const worker = new Worker(__filename, { argv, resourceLimits: { stackSizeMb: Number(stack) } });
  worker.on("error", (error) => console.error(error));
  worker.on("exit", (status) => process.exit(status));
}

/**
 * A worker's output would wait in memory for the main thread.
 * @param {NodeJS.WriteStream} stream
 * @param {number} fd
 */
function writeDirectly(stream, fd) {
  Object.assign(stream, { fd, _writev: undefined });
  stream._write = (text, encoding, done) => {
    fs.writeSync(fd, Buffer.from(text, encoding));
    done();
  };
}

/**
 * judge.sh puts the input at `dev/stdin`.
 * @param {Record<string, any>} functions
 */
function redirectDevStdin(functions) {
  const input = path.resolve("dev/stdin");
  for (const name of OPENERS.filter((opener) => opener in functions)) {
    const open = functions[name];
    /** @type {(file: unknown, ...rest: unknown[]) => unknown} */
    const redirected = (file, ...rest) => open(file === "/dev/stdin" ? input : file, ...rest);
    functions[name] = redirected;
  }
}

if (isMainThread) {
  startWorker();
} else {
  Object.defineProperty(process, "stdin", { value: fs.createReadStream("", { fd: 0, autoClose: false }) });
  writeDirectly(process.stdout, 1);
  writeDirectly(process.stderr, 2);
  redirectDevStdin(fs);
  redirectDevStdin(fs.promises);
  Object.defineProperty(require("os"), "EOL", { value: "\n" });
  process.argv.splice(1, 1);
  require("module").runMain();
}
