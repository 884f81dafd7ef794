// The places beyond the garden. The menu does without this file and its sheets.
import type { Place } from '../../play/places.ts';
import type { Edge } from './outline.ts';
import { GARDEN, type Skin } from './sheets.ts';

const sheets = import.meta.glob<string>('./*.svg', {
  base: '../../../assets/art/places',
  query: '?raw',
  import: 'default',
  eager: true,
});

// prettier-ignore
const EDGES: Record<Place, Edge> = {
  garden: GARDEN.edge,
  orchard: { corner: 16, period: 32, curved: true, profile: [[0.12, 5], [0.88, 5], [1, 0]] },
  castle: { corner: 0, period: 21, profile: [[0, 2.5], [0.3, 2.5], [0.3, -1.5], [0.7, -1.5], [0.7, 2.5], [1, 2.5], [1, 0]] },
  ruins: { corner: 4, period: 64, profile: [[0.04, 2], [0.3, 2], [0.37, -2.5], [0.44, 1.5], [0.72, 2], [0.76, 0], [0.86, 0], [0.88, 2], [0.97, 2], [1, 0]] },
  shore: { corner: 5, period: 64, curved: true, profile: [[0.3, 0], [0.7, 0], [1, 0]] },
  marsh: { corner: 8, period: 21, profile: [[0.25, 4], [0.38, -0.5], [0.58, 3], [0.7, -1], [0.92, 3.5], [1, 0]] },
  snow: { corner: 13, period: 64, curved: true, profile: [[0.15, 0], [0.15, 3], [0.35, 3], [0.5, 3], [0.5, 0.5], [0.62, 0.5], [0.75, 3], [0.85, 0], [1, 0]] },
  observatory: { corner: 10, period: 64, profile: [[1, 0]] },
  burrow: { corner: 14, period: 32, curved: true, profile: [[0.35, 6], [0.65, -4], [1, 0]] },
  cave: { corner: 9, period: 64, profile: [[0.14, 3], [0.4, 2], [0.5, -1.5], [0.66, 3], [0.9, 2], [1, 0]] },
  crystal: { corner: 12, period: 32, profile: [[0.3, 4], [0.62, -1.5], [0.8, 2], [1, 0]] },
  magma: { corner: 7, period: 32, profile: [[0.2, 3], [0.8, 3], [1, 0]] },
  gallery: { corner: 2, period: 64, profile: [[0.06, 2.5], [0.2, 2.5], [0.2, 0], [0.8, 0], [0.8, 2.5], [0.94, 2.5], [1, 0]] },
  mill: { corner: 6, period: 16, profile: [[0.15, 0], [0.3, 3], [0.7, 3], [0.85, 0], [1, 0]] },
  vault: { corner: 5, period: 64, profile: [[0.4, 0], [0.5, 3], [0.6, 0], [1, 0]] },
  starfall: { corner: 10, period: 32, profile: [[0.18, -1], [0.3, 4.5], [0.55, 0], [0.75, 2.5], [1, 0]] },
  classic: { corner: 0, period: 64, profile: [[1, 0]] },
};

export function skinOf(place: Place): Skin {
  return { place, sheet: sheets[`./${place}.svg`] ?? '', edge: EDGES[place] };
}
