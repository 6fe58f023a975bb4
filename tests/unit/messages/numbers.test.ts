import { listOf, plural } from '@shared/messages/message';
import { fixed, interval, percent, pValue, signed } from '@shared/messages/numbers';
import { expect, test } from 'vitest';

test('halves round away from zero, as in a spreadsheet, and there is no negative zero', () => {
  expect([1.005, 2.675, -0.125, -0.001, null, NaN].map((value) => fixed(value))).toEqual([
    '1.01',
    '2.68',
    '−0.13',
    '0.00',
    '—',
    '—',
  ]);
});

test('shares, differences, intervals and p values', () => {
  expect([
    percent(0.2345),
    signed(0.24),
    signed(0.001),
    interval([-0.1, 0.5]),
    pValue(0.0004),
    pValue(0.0123),
  ]).toEqual(['23.5%', '+0.24', '0.00', '[−0.10, 0.50]', '< 0.001', '0.012']);
});

test('counts and lists read naturally in both languages', () => {
  expect([plural(1, 'code'), plural(1300, 'code')]).toEqual(['1 code', '1,300 codes']);
  expect(listOf(['a', 'b', 'c'])).toEqual({ en: 'a, b and c', zh: 'a、b、c' });
  expect(listOf(['a', 'b', 'c'], 2)).toEqual({ en: 'a, b and 1 more', zh: 'a、b等 3 项' });
});
