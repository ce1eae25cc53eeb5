import type { TemplateResult } from 'lit';
import { textBox } from './text-box.ts';

/** The numbers that a box takes. */
export interface NumberLimits {
  min?: number;
  max?: number;
  isWhole?: boolean;
}

/** A number as typed, with a decimal point or comma. `1,000` is none, since it may mean two things. */
export function readNumber(text: string): number | undefined {
  const number = /^[-+]?(\d+([.,]\d{0,2}|\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text.trim())
    ? Number(text.replace(',', '.'))
    : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** Why a text is no number. */
export const notANumber = (text: string): string =>
  `"${text}" is not a number.${/\d,\d{3}/.test(text) ? ' Write a thousand as 1000, and a fraction as 1.125.' : ''}`;

/** A number's text some steps higher or lower, within limits. A share steps by twentieths. */
export function stepNumber(text: string, steps: number, limits: NumberLimits): string | undefined {
  const { min = -Infinity, max = Infinity, isWhole } = limits;
  const value = readNumber(text);
  if (value === undefined) return undefined;
  const next = Number((value + steps * (!isWhole && max <= 1 ? 0.05 : 1)).toFixed(6));
  return String(Math.min(max, Math.max(min, next)));
}

interface NumberBox extends NumberLimits {
  label: string;
  value: number;
  take(value: number): void;
  /** With this, the box may be emptied. */
  clear?(): void;
}

/** What is wrong with a text as a number within limits, if anything. */
export function numberProblem(text: string, label: string, limits: NumberLimits): string | undefined {
  const { min = -Infinity, max = Infinity, isWhole } = limits;
  if (text.trim() === '') return `${label} needs a value.`;
  const value = readNumber(text);
  if (value === undefined) return notANumber(text);
  if (isWhole && !Number.isInteger(value)) return `${label} must be a whole number.`;
  if (value < min) return `${label} must be at least ${min}.`;
  return value > max ? `${label} must be at most ${max}.` : undefined;
}

/** A text box for a number that is in no file, such as a seed. */
export function numberBox(box: NumberBox): TemplateResult {
  const check = (text: string) =>
    box.clear && text === '' ? undefined : numberProblem(text, box.label, box);
  const commit = (text: string) => {
    const [problem, value] = [check(text), readNumber(text)];
    if (problem !== undefined) return problem;
    if (value === undefined) box.clear?.();
    else box.take(value);
    return undefined;
  };
  return textBox(
    {
      label: box.label,
      text: String(box.value),
      check,
      commit,
      step: (text, steps) => stepNumber(text, steps, box),
    },
    { isNumber: true },
  );
}
