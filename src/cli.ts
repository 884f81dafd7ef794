#!/usr/bin/env node
import { main } from './terminal/main.ts';

// A reader such as `head` may close the pipe once it has had enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

process.exitCode = await main(process.argv.slice(2), process);
