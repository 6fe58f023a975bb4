import { keepTableRun } from '@shared/study/agreement/runs';
import { expect, test } from 'vitest';
import { agreementStatusOf } from '../../../src-renderer/stages/agreement/status';
import { codedStudy } from '../../support/coded-study';

// By hand: with `each` units agreed on either category and one mixed unit, α = 1 − (4 each + 1) / (2 each + 1)².
test.each([
  { each: 3, alpha: '0.735', state: 'attention' },
  { each: 5, alpha: '0.826', state: 'done' },
])(
  'the overview holds a count table’s alpha of $alpha to 0.80, and not to kappa’s 0.60',
  ({ each, alpha, state }) => {
    const coded = codedStudy([], [], []);
    const codes = [[0, 1], ...Array.from({ length: 2 * each }, (_, unit) => [unit % 2, unit % 2])];
    const table = { units: [...codes.keys()].map(String), coders: ['1', '2'], categories: ['a', 'b'], codes };
    coded.run((edit) =>
      keepTableRun(edit, 'Counts', { ...table, declared: true, level: 'nominal', areCounts: true }),
    );
    const status = agreementStatusOf(coded.study);
    expect(status.headline?.en).toContain(alpha);
    expect(status.state).toBe(state);
  },
);
