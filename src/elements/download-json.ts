/** Offers JSON text to the user as a file. */
export function downloadJson(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address well after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
