import '@fontsource-variable/nunito';
import '../assets/art/palette.css';
import '../assets/styles/index.css';
import { startApp } from './systems/dom/app.tsx';
import { followLook } from './systems/dom/look.ts';
import { acceptFiles } from './systems/dom/open-files.ts';
import { preload } from './systems/dom/pages.ts';
import { listenToGamepads } from './systems/input/gamepad.ts';
import { listenToKeyboard } from './systems/input/keyboard.ts';

listenToKeyboard();
listenToGamepads();
followLook().then(
  () => {
    startApp(document.getElementById('app')!);
    acceptFiles();
    // Phaser loads behind the menu, once that is on screen.
    requestAnimationFrame(() => setTimeout(preload));
  },
  // With no texts to say it in, the page has its own.
  () => document.getElementById('not-loaded')!.removeAttribute('hidden'),
);
