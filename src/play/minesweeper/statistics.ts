import type { Counting } from '../statistics.ts';

export const MINES_COUNTING: Counting = {
  groupOf: (label) =>
    label.kind === 'dailyMines'
      ? { kind: 'intermediate' }
      : label.kind === 'dayMines'
        ? { kind: label.kind }
        : label,
  // A loss that is undone and played on is still a loss.
  counted: (endings) => endings.find(({ again }) => !again) ?? endings[0],
  valueOf: ({ score }) => score,
};
