import { expect, test } from 'vitest';
import { barChart } from './bar-chart.ts';

const numbersOf = (chart: string, name: string) =>
  [...chart.matchAll(new RegExp(`<rect[^>]* ${name}="([^"]+)"`, 'g'))].map(([, number]) => Number(number));

test('bars are as high as their values, and those of one label stand side by side', () => {
  const bars = [
    { label: '1', value: 4 },
    { label: '2', value: 1 },
    { label: '1', value: 2, series: 1 },
  ];
  const chart = barChart('Gold', bars, { width: 200, height: 130 });
  expect(numbersOf(chart, 'height')).toEqual([100, 25, 50]);
  const [first, second, beside] = numbersOf(chart, 'x');
  expect(beside).toBeGreaterThan(first! + numbersOf(chart, 'width')[0]!);
  expect(second).toBeGreaterThan(100);
  expect(beside).toBeLessThan(100);
});

test('titles, labels and figures stay text', () => {
  const text = '"><img>';
  expect(barChart(text, [{ label: text, figure: text, value: 1 }])).not.toContain('<img');
});
