import { type Level, parseLevel } from '../../core/maze/level.ts';

const texts = import.meta.glob<string>('../../../assets/levels/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function campaignLevel(id: string): Level {
  return parseLevel(texts[`../../../assets/levels/${id}.txt`]);
}
