import { LEFT, MIDDLE, RIGHT } from '../../systems/input/pointer.ts';

export type Deed = 'dig' | 'chord' | 'mark';
/** What letting go would do, and so which cells sink meanwhile. */
export type Grip = Deed | undefined;

/** The mouse of the classic Minesweeper: marks go down on the press, and cells open on the release. */
export class ClassicMouse {
  grip: Grip;

  follow(buttons: number, before: number, shift: boolean, onNumber: boolean): Deed | undefined {
    const gripped = this.grip;
    if (before & ~buttons) {
      // The first release ends the grip, so the other button of a chord does nothing.
      this.grip = undefined;
      return gripped === 'mark' && !onNumber ? undefined : gripped;
    }
    if (!(buttons & ~before)) return undefined;
    if (buttons & MIDDLE || buttons === (LEFT | RIGHT)) this.grip = 'chord';
    else if (buttons === LEFT) this.grip = shift ? 'chord' : 'dig';
    // On a number the right button may be half of a chord, and counts as a click only if it was not.
    else if (buttons === RIGHT && onNumber) this.grip = 'mark';
    else if (buttons === RIGHT) return 'mark';
    return undefined;
  }
}
