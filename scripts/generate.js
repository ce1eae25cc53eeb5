// "npm run generate": writes the schemas, the scripts' types, the reference page and the fallback English anew.
import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const { module } = await runnerImport('./scripts/generated.ts');
for (const [file, text] of module.generated) writeFileSync(file, text);
