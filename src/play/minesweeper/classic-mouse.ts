import { LEFT, MIDDLE, RIGHT } from '../../systems/input/pointer.ts';

/** What letting go would do, and so which cells sink meanwhile. */
export type Grip = 'dig' | 'chord' | undefined;

/** The mouse of the classic Minesweeper: marks go down on the press, and cells open on the release. */
export class ClassicMouse {
  grip: Grip;

  follow(buttons: number, before: number): 'dig' | 'chord' | 'mark' | undefined {
    const gripped = this.grip;
    if (before & ~buttons) {
      // The first release ends the grip, so the other button of a chord does nothing.
      this.grip = undefined;
      return gripped;
    }
    if (!(buttons & ~before)) return undefined;
    if (buttons & MIDDLE || buttons === (LEFT | RIGHT)) this.grip = 'chord';
    else if (buttons === LEFT) this.grip = 'dig';
    return buttons === RIGHT ? 'mark' : undefined;
  }
}
