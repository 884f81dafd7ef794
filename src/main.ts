import '@fontsource-variable/nunito';
import '../assets/art/palette.css';
import '../assets/art/places.css';
import '../assets/styles/index.css';
import { watchMidnight } from './systems/clock.ts';
import { listenToGamepads } from './systems/input/gamepad.ts';
import { listenToKeyboard } from './systems/input/keyboard.ts';
import { dropStrayPresses } from './systems/input/stray-presses.ts';
import { notices, openStorage } from './systems/storage/browser.ts';
import { watchForUpdates } from './systems/update.ts';
import { startApp } from './ui/app.tsx';
import { followLook } from './ui/look.ts';
import { acceptFiles } from './ui/open-files.ts';
import { preload } from './ui/pages.ts';

listenToKeyboard();
listenToGamepads(() => notices.add('unknownPad'));
watchMidnight();
dropStrayPresses();
void watchForUpdates();
// With no texts to tell a failure in, index.html has its own.
Promise.all([followLook(), openStorage()]).then(() => {
  document.getElementById('not-loaded')!.remove();
  startApp(document.getElementById('app')!);
  acceptFiles();
  // Phaser loads behind the menu, once that is on screen.
  requestAnimationFrame(() => setTimeout(preload));
}, reportError);
