const WIDTH = 30;

/** A progress bar on a terminal's standard error; elsewhere, nothing. Call the result once for each step. */
export function progressBar(total: number): () => void {
  let done = 0;
  return () => {
    if (!process.stderr.isTTY) return;
    const filled = Math.floor((WIDTH * ++done) / total);
    const bar = `${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${done}/${total}`;
    process.stderr.write(`\r${done < total ? bar : `${' '.repeat(bar.length)}\r`}`);
  };
}
