import { msg } from '../messages/message';
import { combineName, weightingName } from '../messages/scoring/scoring';
import { choiceInput, defineSettings, listInput, switchInput, textInput } from './setting';

interface Grade {
  name: string;
  minimum: number | null;
}

/** From "1-5", "−3 to 3" or [1, 5]. */
export function rangeIn(given: unknown): { low: number; high: number } | undefined {
  const text = String(given).normalize('NFKC').replaceAll('−', '-').trim();
  const [, low, high] = /^([+-]?[\d.]+?)\s*(?:[-–—~:,]|\.\.|to|至|到)\s*([+-]?[\d.]+)$/.exec(text) ?? [];
  return Number(low) < Number(high) ? { low: Number(low), high: Number(high) } : undefined;
}

/** Each can be reached: the minimums fall, and only the last grade may have none. */
export function areGrades(grades: readonly Grade[]): boolean {
  return grades.every(({ name, minimum }, place) => {
    const isBelow = place === 0 || (minimum ?? -1) < (grades[place - 1]?.minimum ?? -1);
    return name.trim() !== '' && isBelow && (minimum === null || (minimum >= 0 && minimum <= 1));
  });
}

/** "Good:0.8,Fair:60%,Poor", or the same entries as a list. */
function gradesIn(given: unknown): Grade[] | undefined {
  const grades = listInput.read(given)?.map((entry) => {
    const [, name = entry, minimum, percent] = /^(.*)[:：]\s*([^:：%]*)(%?)$/.exec(entry) ?? [];
    return { name: name.trim(), minimum: minimum ? Number(minimum) / (percent ? 100 : 1) : null };
  });
  return grades && areGrades(grades) ? grades : undefined;
}

export const SCORING_SETTINGS = defineSettings({
  scale: {
    label: msg('All values are on one scale', '所有取值使用同一范围'),
    hint: msg(
      'Otherwise each is placed between the least and the greatest among the cases.',
      '否则按各对象的最小值和最大值换算。',
    ),
    help: 'the lowest and highest possible value (default: the least and greatest among the cases)',
    placeholder: 'low-high',
    input: textInput('the lowest and highest value, such as 1-5', rangeIn),
  },
  lowerIsBetter: {
    label: msg('Lower is better for', '越低越好的指标'),
    help: 'the nodes on which a lower value is better',
    input: listInput,
  },
  weights: {
    label: msg('Weighting', '赋权方法'),
    help: 'how the leaves are weighted (default: experts)',
    input: choiceInput(weightingName),
  },
  combine: {
    label: msg('Combine by', '合成方法'),
    help: 'how values become a score (default: sum)',
    input: choiceInput(combineName),
  },
  grades: {
    label: msg('Grades', '等级'),
    hint: msg(
      'A case gets the first grade whose minimum its score reaches.',
      '对象的等级为其得分达到最低分的第一个等级。',
    ),
    help: 'grades with their minimum scores, from the best down',
    placeholder: 'Good:0.8,Poor',
    input: textInput('grades with falling minimums from 0 to 1, such as "Good:0.8,Fair:0.6,Poor"', gradesIn),
  },
  namesCases: {
    label: msg('Reports may name the cases', '报告中可以写出对象名称'),
    hint: msg(
      'Leave it off if the cases are people: reports and releases then number them.',
      '若评价对象是个人，请勿勾选：报告和发布版本将以编号代替名称。',
    ),
    help: 'the cases are no people, so reports and releases may name them',
    input: switchInput,
  },
});
