/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register';

// A new version waits for the player: reloading unasked would lose a half-typed guess or a running benchmark.
const banner = document.querySelector<HTMLElement>('#update');
let asked = false;
let updated = false;

const update = registerSW({
  onNeedRefresh: () => banner?.removeAttribute('hidden'),
  onNeedReload() {
    updated = true;
    if (asked) location.reload();
  },
});

banner?.querySelector('button')?.addEventListener('click', () => {
  asked = true;
  // Another tab may have taken the update already.
  if (updated) location.reload();
  else void update();
});
