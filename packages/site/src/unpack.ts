/**
 * Runs in a game of one file, as its only inline script, and so uses nothing from outside itself. A page on the disk
 * may fetch no file, so each that the page holds gets a blob's address, and the files are told each other's.
 */
export function unpack(): void {
  const files = JSON.parse(document.getElementById('files')!.textContent) as Record<string, string>;
  const types: Record<string, string> = {
    js: 'text/javascript',
    css: 'text/css',
    svg: 'image/svg+xml',
    wasm: 'application/wasm',
  };
  const addresses: Record<string, string> = {};

  /** A static import needs the address itself. Any other mention asks when it comes to it, so no two wait for each other. */
  const linked = (text: string) =>
    text.replaceAll(
      /(\b(?:from|import)\s*|url\()?(["'`]?)(?:\.\/)?(?<![\w.-])([\w.-]+-[\w-]{8}\.\w+)\2/g,
      (whole, before: string | undefined, quote: string, name: string) => {
        const path = `assets/${name}`;
        if (!Object.hasOwn(files, path)) return whole;
        return before ? `${before}"${addressOf(path)}"` : quote ? `lairsmithFile("${path}")` : whole;
      },
    );

  function addressOf(path: string): string {
    if (addresses[path]) return addresses[path];
    const extension = path.slice(path.lastIndexOf('.') + 1);
    const binary = atob(files[path] ?? '');
    const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
    const body = extension === 'js' || extension === 'css' ? linked(new TextDecoder().decode(bytes)) : bytes;
    // Vite tells a style sheet by how its address ends.
    const ending = extension === 'css' ? '#.css' : '';
    return (addresses[path] = URL.createObjectURL(new Blob([body], { type: types[extension] })) + ending);
  }

  Object.assign(globalThis, { lairsmithFile: addressOf });
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[data-file]'))
    link.href = addressOf(link.dataset.file!);
  const script = document.querySelector<HTMLElement>('script[data-file]')!;
  document.head.append(
    Object.assign(document.createElement('script'), { type: 'module', src: addressOf(script.dataset.file!) }),
  );
}
