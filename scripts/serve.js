import { startHost } from "./host.js";

const port = Number(process.argv[2]);
try {
  console.log(`Forkcast is at ${(await startHost("dist", { port })).url}`);
} catch (error) {
  console.error(`Cannot serve on port ${port} (${error.code}). Try another: make serve PORT=${port + 1}`);
  process.exitCode = 1;
}
