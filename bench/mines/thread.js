// JavaScript, because a worker thread does not inherit the loader that runs TypeScript.
import { parentPort } from 'node:worker_threads';
import { tsImport } from 'tsx/esm/api';

const { playBatch } = await tsImport('./play.ts', import.meta.url);
parentPort.on('message', (batch) => parentPort.postMessage(playBatch(batch)));
