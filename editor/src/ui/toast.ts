const SHOWN_MS = 6000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something in passing. What stays true belongs in the status or a banner instead. */
export function tell(message: string): void {
  const toast = document.querySelector('#toast');
  if (!toast) return;
  toast.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.textContent = ''), SHOWN_MS);
}
