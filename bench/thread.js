// JavaScript, because a worker thread does not inherit the loader that runs TypeScript.
import { parentPort, workerData } from 'node:worker_threads';
import { tsImport } from 'tsx/esm/api';

const { [workerData.name]: work } = await tsImport(workerData.file, import.meta.url);
parentPort.on('message', async (job) => parentPort.postMessage(await work(job)));
