import { ratingImportMessages } from '@shared/messages/ratings/rating-import';
import { ratingStageMessages as words } from '@shared/messages/ratings/rating-stage';
import type { Message } from '@shared/messages/message';
import { LAWSHE_SCALE, parseScale, pointScale, scaleText } from '@shared/study/ratings/scale';
import type { Scale } from '@shared/study/records/rating-round';
import { useState, type ReactNode } from 'react';
import { Select } from '../../ui/choice';
import { NumberField } from '../../ui/text-field';

const USUAL_SCALES = [...[4, 5, 7, 9].map((high) => pointScale(1, high)), LAWSHE_SCALE];
const [GUESS, OTHER] = ['guess', 'other'];

export function scaleName({ kind, low, high }: Scale): Message {
  return kind === 'lawshe' ? words.lawshe : words.points(low, high);
}

interface Props {
  value: Scale | undefined;
  onChange(scale: Scale): void;
  /** Offers to leave the scale to be guessed. */
  onGuess?(): void;
}

export function ScaleField({ value, onChange, onGuess }: Props): ReactNode {
  const isUsual = !value || USUAL_SCALES.some((scale) => scaleText(scale) === scaleText(value));
  const [isOther, setIsOther] = useState(!isUsual);
  function choose(key: string): void {
    setIsOther(key === OTHER);
    if (key === GUESS) onGuess?.();
    else onChange(parseScale(key) ?? pointScale(1, 10));
  }
  return (
    <>
      <Select
        label={words.scale}
        options={[
          ...(onGuess ? [{ value: GUESS, label: ratingImportMessages.guess }] : []),
          ...USUAL_SCALES.map((scale) => ({ value: scaleText(scale), label: scaleName(scale) })),
          { value: OTHER, label: words.otherScale },
        ]}
        value={isOther ? OTHER : value ? scaleText(value) : GUESS}
        onChange={choose}
      />
      {isOther && value && (
        <>
          <NumberField
            label={words.lowest}
            value={value.low}
            min={value.high - 100}
            max={value.high - 1}
            onChange={(low) => onChange(pointScale(low, value.high))}
          />
          <NumberField
            label={words.highest}
            value={value.high}
            min={value.low + 1}
            max={value.low + 100}
            onChange={(high) => onChange(pointScale(value.low, high))}
          />
        </>
      )}
    </>
  );
}
