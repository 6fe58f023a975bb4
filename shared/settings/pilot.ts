import { msg } from '../messages/message';
import { rangeIn } from './scoring';
import { choiceInput, defineSettings, numberInput, textInput } from './setting';

function endsIn(given: unknown): [number, number] | undefined {
  const range = rangeIn(given);
  return range && [range.low, range.high];
}

export const extractionName = {
  minres: msg('Minimum residuals', '最小残差法'),
  pca: msg('Principal components', '主成分法'),
};
export const rotationName = {
  oblimin: msg('Oblimin', '直接斜交（oblimin）'),
  varimax: msg('Varimax', '最大方差（varimax）'),
};

/** In `study.json` they stand under the key `pilot`, since ratings have a scale too. */
export const PILOT_SETTINGS = defineSettings({
  scale: {
    label: msg('Scale', '量尺'),
    help: 'the lowest and highest answer, such as 1-5 (default: the extremes of the answers)',
    placeholder: 'low-high',
    input: textInput('the lowest and the highest answer, such as 1-5', endsIn),
  },
  factors: {
    label: msg('Factors', '因子数'),
    help: 'how many exploratory factors (default: one for each facet)',
    input: numberInput(1, 1000),
  },
  extraction: {
    label: msg('Extraction', '提取方法'),
    help: 'how the exploratory factors are found (default: minres)',
    input: choiceInput(extractionName),
  },
  rotation: {
    label: msg('Rotation', '旋转方法'),
    help: 'how they are rotated (default: oblimin)',
    input: choiceInput(rotationName),
  },
});
