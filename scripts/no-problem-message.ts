// What the site gets for src/core/problem-message.ts. It shows no Problem's message, so it need not load them all.
import type { messageOf as english } from '../src/core/problem-message.ts';

export const messageOf: typeof english = (code) => code;
