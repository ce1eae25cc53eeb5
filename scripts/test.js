// "npm test": Vitest, the browser tests, their coverage together, and one line for all of it.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ensureBrowser } from './browser.js';
import { lineCoverage } from './coverage.js';

const LEAST_COVERAGE = 80;

const browser = ensureBrowser();
if (!browser) {
  console.error('The tests need Chrome or Chromium, and none could be installed.');
  console.error('Install one, and put it on the PATH or its path in the variable LAIRSMITH_BROWSER.');
  process.exit(1);
}

const folder = mkdtempSync(path.join(tmpdir(), 'lairsmith-reports-'));
const report = path.join(folder, 'report.json');
const total = { passed: 0, failed: 0 };

function runSuite(args, count) {
  const env = {
    ...process.env,
    LAIRSMITH_BROWSER: browser,
    LAIRSMITH_COVERAGE: folder,
    PLAYWRIGHT_JSON_OUTPUT_FILE: report,
  };
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit', env });
  const [passed, failed] = existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : [0, 0];
  rmSync(report, { force: true });
  total.passed += passed;
  // A missed threshold or a file that does not load fails no single test, and must still count.
  total.failed += Math.max(failed, status === 0 ? 0 : 1);
}

runSuite(
  [
    'node_modules/vitest/vitest.mjs',
    'run',
    '--coverage',
    `--coverage.reportsDirectory=${folder}/unit`,
    '--reporter=default',
    '--reporter=json',
    `--outputFile.json=${report}`,
  ],
  ({ numPassedTests, numTotalTests }) => [numPassedTests, numTotalTests - numPassedTests],
);
runSuite(['node_modules/@playwright/test/cli.js', 'test', '--reporter=list,json'], ({ stats }) => [
  stats.expected,
  stats.unexpected + stats.flaky + stats.skipped,
]);

if (total.failed === 0) {
  const coverage = lineCoverage(folder);
  console.log(
    `Line coverage of all source: ${coverage.toFixed(1)}%, where more than ${LEAST_COVERAGE}% is due.`,
  );
  if (!(coverage > LEAST_COVERAGE)) total.failed++;
}

rmSync(folder, { recursive: true });
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
