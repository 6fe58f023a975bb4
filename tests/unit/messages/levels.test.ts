import { treeWords } from '@shared/messages/framework/framework';
import { inOwnWords, levelMsg } from '@shared/messages/levels';
import { listing } from '@shared/messages/listing';
import { shapeOf } from '@shared/messages/publish/report';
import { levelName } from '@shared/messages/terms';
import { expect, test } from 'vitest';

const NAMES = {
  category: { en: 'Competency', zh: '一级指标' },
  dimension: { en: 'criterion', plural: 'criteria' },
  facet: { en: 'indicator', zh: '三级指标' },
};

test("a team's names take the place of ours, with the right article, case and number", () => {
  const message = levelMsg('{Dimensions} of a {category} have a {facet}', '{类别}、{维度}、{要素}');
  expect(message.en).toBe('Dimensions of a category have a facet');
  expect(inOwnWords(message, 'en', NAMES)).toBe('Criteria of a competency have an indicator');
  expect(inOwnWords(message, 'zh', NAMES)).toBe('一级指标、维度、三级指标');
});

test("they reach a message built from others, and never users' own words", () => {
  expect(inOwnWords(treeWords.addTo(levelName.facet, 'A facet of care'), 'en', NAMES)).toBe(
    'Add an indicator to A facet of care',
  );
  const nodes = ['category', 'category', 'dimension'].map((level) => ({ level }));
  expect(inOwnWords(shapeOf(nodes), 'en', NAMES)).toBe('2 competencies and 1 criterion');
});

test('a listed name keeps its braces', () => {
  const message = listing('Give a {facet} to #.', '请为 # 指定{要素}。')(['{facet}', '{要素}']);
  expect(message.en).toBe('Give a facet to {facet} and {要素}.');
  expect(inOwnWords(message, 'en', NAMES)).toBe('Give an indicator to {facet} and {要素}.');
  expect(inOwnWords(message, 'zh', NAMES)).toBe('请为 {facet}、{要素} 指定三级指标。');
});
